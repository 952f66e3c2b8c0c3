package pushers

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/publicnet"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/breaker"
	"lastcall/platform/web"
)

// browserAt returns a pusher, and a message for a browser whose push service is the handler.
func browserAt(t *testing.T, service http.HandlerFunc) (*Pusher, push.Message) {
	server := httptest.NewServer(service)
	t.Cleanup(server.Close)
	cfg := Config{WebPushContact: "push@example.com", WebPushStandIn: netip.MustParseAddrPort(server.Listener.Addr().String())}
	require.NoError(t, cfg.WebPushKey.UnmarshalText([]byte(apptest.Must(NewKey())(t))))
	breakers := breaker.NewRegistry(breaker.Config{Failures: 5, Cooldown: time.Hour}, slog.New(slog.DiscardHandler))
	return apptest.Must(New(cfg, web.Config{PublicURL: "https://lastcall.example.com"}, breakers))(t), push.Message{
		To:       push.Address{Endpoint: server.URL + "/secret", PublicKey: cfg.WebPushKey.public, AuthSecret: strings.Repeat("A", 22)},
		Language: account.Korean, Notice: notice.Notice{Kind: notice.OrderPaid},
	}
}

func TestOnlyAServiceThatSaysGoneDropsTheDevice(t *testing.T) {
	gone, refused := notificationports.ErrDeviceGone, notificationports.ErrPushRefused
	for status, final := range map[int]error{404: gone, 410: gone, 307: refused, 400: refused, 403: refused, 413: refused, 429: nil, 503: nil} {
		var requests atomic.Int32
		pusher, message := browserAt(t, func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			http.Redirect(w, r, "/elsewhere", status)
		})

		err := pusher.Send(t.Context(), message, time.Minute)

		require.Error(t, err, status)
		assert.Equal(t, []bool{errors.Is(final, gone), errors.Is(final, refused)}, []bool{errors.Is(err, gone), errors.Is(err, refused)}, status)
		assert.NotContains(t, err.Error(), "secret")
		assert.EqualValues(t, 1, requests.Load())
	}
}

func TestTheLongestNoticeOfEachKindFitsAndSharesOneSignature(t *testing.T) {
	signatures := make(chan string, len(notice.Kinds))
	pusher, message := browserAt(t, func(_ http.ResponseWriter, r *http.Request) { signatures <- r.Header.Get("Authorization") })
	long, id := strings.Repeat("🥐", 1000), uuid.New()
	for _, kind := range notice.Kinds {
		message.Reminder, message.Notice = true, notice.Notice{ID: id, Kind: kind, StoreID: id, OrderID: id, ProductID: id, StoreName: long, Item: long, Note: long}
		require.NoError(t, pusher.Send(t.Context(), message, time.Minute), kind)
	}
	for first := <-signatures; len(signatures) > 0; {
		require.Equal(t, first, <-signatures)
	}
}

func TestALocalServerIsDialledOnlyAsTheStandIn(t *testing.T) {
	pusher, message := browserAt(t, func(http.ResponseWriter, *http.Request) { t.Error("it was reached") })
	withoutStandIn := pusher.browsers.cfg
	withoutStandIn.WebPushStandIn = netip.AddrPort{}
	pusher.browsers = newWebPush(withoutStandIn, breaker.NewRegistry(breaker.Config{Failures: 5}, slog.New(slog.DiscardHandler)))

	assert.ErrorIs(t, pusher.Send(t.Context(), message, time.Minute), notificationports.ErrPushRefused)
	assert.ErrorIs(t, pusher.browsers.post(t.Context(), "", delivery{to: message.To}), publicnet.ErrAddressRefused)
}
