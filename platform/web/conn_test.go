package web_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALongReadStopsWhenItsClientLeavesAndOtherwiseKeepsItsConnection(t *testing.T) {
	s := newUploadServer(t)
	s.send("POST /notes", "", length(1), "1")()
	client := http.Client{Transport: &http.Transport{}}
	get := func(ctx context.Context) error {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+s.address+"/api/v1/audit", nil)
		response, err := client.Do(request)
		if err == nil {
			assert.Equal(t, http.StatusOK, response.StatusCode)
			err = response.Body.Close()
		}
		return err
	}
	for range 3 {
		go func() { s.proceed <- <-s.handling }()
		require.NoError(t, get(t.Context()))
	}

	ctx, leave := context.WithCancel(t.Context())
	go func() {
		<-s.handling
		leave()
	}()
	require.ErrorIs(t, get(ctx), context.Canceled)
	select {
	case <-s.handling:
	case <-time.After(time.Minute):
		t.Fatal("the handler goes on")
	}
}
