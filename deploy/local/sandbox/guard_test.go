package sandbox_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPageOfAnotherOriginCanOnlyOpenThePaymentWindow(t *testing.T) {
	r := newRig(t)
	for _, from := range [][]string{{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}, {"Origin", "https://example.com"}} {
		for _, path := range []string{"/clock", "/pay", "/processes/redis/stop"} {
			assert.Equal(t, http.StatusForbidden, r.send(http.MethodPost, "/sandbox"+path, object{"advance_seconds": 60}, from...).status, path, from)
		}
		assert.Equal(t, http.StatusOK, r.send(http.MethodPost, "/sandbox/open-window", object{}, from...).status, from)
	}
	assert.Equal(t, http.StatusOK, r.send(http.MethodPost, "/sandbox/clock", object{"advance_seconds": 60}, "Sec-Fetch-Site", "same-origin").status)
}

func TestTheControlRoutesAnswerToNoDomainName(t *testing.T) {
	r := newRig(t)
	for host, status := range map[string]int{
		"127.0.0.1:8002": http.StatusOK, "[::1]:8002": http.StatusOK, "localhost:8002": http.StatusOK,
		"example.com:8002": http.StatusForbidden, "localhost.example.com": http.StatusForbidden,
	} {
		req, err := http.NewRequestWithContext(t.Context(), http.MethodGet, r.url+"/sandbox/info", nil)
		require.NoError(t, err)
		req.Host, req.Close = host, true
		resp, err := http.DefaultTransport.RoundTrip(req)
		require.NoError(t, err)
		require.NoError(t, resp.Body.Close())
		assert.Equal(t, status, resp.StatusCode, host)
	}
}
