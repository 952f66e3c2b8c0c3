package production

import (
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
)

type span struct {
	*otlp.Span
	service string
}

func (s span) String() string { return s.service + ": " + s.GetName() }

// collector takes spans by OTLP over HTTP.
type collector struct {
	url string

	mu       sync.Mutex
	spans    map[string]span
	received []byte
}

func startCollector(t *testing.T) *collector {
	c := &collector{spans: map[string]span{}}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var export otlp.TracesData
		if body, err := io.ReadAll(r.Body); err == nil && assert.NoError(t, proto.Unmarshal(body, &export)) {
			c.keep(&export, body)
		}
	}))
	t.Cleanup(server.Close)
	c.url = server.URL
	return c
}

func (c *collector) keep(export *otlp.TracesData, body []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.received = append(c.received, body...)
	for _, process := range export.GetResourceSpans() {
		var service string
		for _, attribute := range process.GetResource().GetAttributes() {
			if attribute.GetKey() == "service.name" {
				service = attribute.GetValue().GetStringValue()
			}
		}
		for _, scope := range process.GetScopeSpans() {
			for _, s := range scope.GetSpans() {
				c.spans[string(s.GetSpanId())] = span{Span: s, service: service}
			}
		}
	}
}

// paths has, for each span of a trace, the spans from the root down to it.
func (c *collector) paths(traceID string) (paths [][]string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, s := range c.spans {
		if hex.EncodeToString(s.GetTraceId()) != traceID {
			continue
		}
		var path []string
		for known := true; known; s, known = c.spans[string(s.GetParentSpanId())] {
			path = append(path, s.String())
		}
		slices.Reverse(path)
		paths = append(paths, path)
	}
	return paths
}

func (c *collector) everything() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return string(c.received)
}
