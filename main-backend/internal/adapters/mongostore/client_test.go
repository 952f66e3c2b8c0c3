package mongostore

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/dns"

	"lastcall/platform/breaker"
	"lastcall/platform/fault"
)

func TestAFailedLookupIsAnOutageAndNoReasonNotToStart(t *testing.T) {
	usual := *dns.DefaultResolver
	defer func() { *dns.DefaultResolver = usual }()
	broken := net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) { return nil, errors.New("no DNS") }}
	dns.DefaultResolver.LookupTXT = func(name string) ([]string, error) { return broken.LookupTXT(t.Context(), name) }
	dns.DefaultResolver.LookupSRV = func(service, proto, name string) (string, []*net.SRV, error) {
		return broken.LookupSRV(t.Context(), service, proto, name)
	}

	client, closeClient, err := Open(Config{URL: "mongodb+srv://lastcall:hunter2@archive.example.invalid/lastcall", Timeout: time.Minute},
		breaker.NewRegistry(breaker.Config{Failures: 5}, slog.New(slog.DiscardHandler)))
	require.NoError(t, err)
	defer closeClient()

	_, err = NewArchive(client).ByPaymentIDs(t.Context(), []string{"A"})
	assert.Equal(t, fault.KindUnavailable, fault.KindOf(err))
	assert.ErrorContains(t, err, "no DNS")
	assert.NotContains(t, err.Error(), "hunter2")
}
