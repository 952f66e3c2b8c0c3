package devstack

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

func proxyTo(t *testing.T, replicas ...*httptest.Server) string {
	var addresses []string
	for _, replica := range replicas {
		t.Cleanup(replica.Close)
		addresses = append(addresses, replica.Listener.Addr().String())
	}
	proxy := httptest.NewServer(newProxy(t.Context(), addresses))
	t.Cleanup(proxy.Close)
	return proxy.URL
}

func TestTheProxyTakesTurnsAmongTheReplicasThatAreUp(t *testing.T) {
	echo := func(name string) *httptest.Server {
		return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			w.Header().Set("Connection", "close")
			fmt.Fprintf(w, "%s got %s", name, body)
		}))
	}
	first, second := echo("first"), echo("second")
	url := proxyTo(t, first, second)
	post := func() api.Exchange {
		answer, err := api.Client{}.Send(t.Context(), http.MethodPost, url, api.Raw("bread"))
		require.NoError(t, err)
		return answer
	}
	twice := func() []string { return []string{string(post().Body), string(post().Body)} }

	assert.ElementsMatch(t, []string{"first got bread", "second got bread"}, twice())
	first.Close()
	assert.Equal(t, []string{"second got bread", "second got bread"}, twice())
	second.Close()
	assert.ErrorContains(t, post().Err(http.StatusOK), "503 dependency_unavailable")
}

func TestTheProxyLeavesADrainingReplicaWhileAnotherIsUp(t *testing.T) {
	replica := func(name string, readiness int) *httptest.Server {
		return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Connection", "close")
			if r.URL.Path == "/readyz" {
				w.WriteHeader(readiness)
			}
			fmt.Fprint(w, name)
		}))
	}
	ready := replica("ready", http.StatusOK)
	url := proxyTo(t, replica("draining", http.StatusServiceUnavailable), ready)
	get := func() string {
		answer, _ := api.Client{}.Send(t.Context(), http.MethodGet, url, nil)
		return string(answer.Body)
	}

	require.Eventually(t, func() bool { return get()+get() == "readyready" }, time.Minute, readinessInterval)
	ready.Close()
	assert.Equal(t, "draining", get())
}

func TestTheProxyPassesOnAStreamBeforeItEnds(t *testing.T) {
	url := proxyTo(t, httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintln(w, "first event")
		assert.NoError(t, http.NewResponseController(w).Flush())
		<-r.Context().Done()
	})))
	req, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	require.NoError(t, err)

	resp, err := http.DefaultClient.Do(req)
	require.NoError(t, err)
	defer resp.Body.Close()
	line, err := bufio.NewReader(resp.Body).ReadString('\n')

	require.NoError(t, err)
	assert.Equal(t, "first event\n", line)
}
