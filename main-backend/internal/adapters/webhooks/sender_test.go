package webhooks

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/adapters/publicnet"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/fixture"
)

// This calls the dialer's hook by hand, and connects to nothing.
func TestTheDialerAsksAboutEachAddressAndThereIsNoProxy(t *testing.T) {
	sender, dialer := NewSender(webhook.Destinations{}), publicnet.Dialer(webhook.Destinations{}, time.Second)

	assert.NoError(t, dialer.Control("tcp4", "11.0.0.1:443", nil))
	for _, address := range []string{"10.0.0.1:443", "[::1]:443", "not an address"} {
		err := dialer.Control("tcp", address, nil)
		assert.Equal(t, webhook.AddressRefused, problemOf(&net.OpError{Op: "dial", Err: err}), address)
	}
	assert.NotNil(t, sender.transport.DialContext)
	assert.Nil(t, sender.transport.Proxy)
}

func TestAFailureIsNamedWithoutItsText(t *testing.T) {
	assert.Equal(t, webhook.TimedOut, problemOf(context.DeadlineExceeded))
	assert.Equal(t, webhook.BadCertificate, problemOf(&tls.CertificateVerificationError{}))
	assert.Equal(t, webhook.Unreachable, problemOf(io.EOF))
}

func TestRetryAfterIsSecondsOrADate(t *testing.T) {
	for header, want := range map[string]time.Duration{
		"": 0, "soon": 0, "-5": 0, "120": 2 * time.Minute, "Mon, 09 Mar 2026 04:00:00 GMT": time.Hour, "Mon, 09 Mar 2026 02:00:00 GMT": 0,
	} {
		assert.Equal(t, want, retryAfter(header, fixture.Noon), header)
	}
	assert.Greater(t, retryAfter(strings.Repeat("9", 30), fixture.Noon), webhook.LongestPause)
}
