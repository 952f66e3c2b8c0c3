package production

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// load is customers who buy and cancel without a pause, and never retry a request.
type load struct {
	buyers   []*buyer
	stopping atomic.Bool
	running  sync.WaitGroup
	requests atomic.Int64
}

type buyer struct {
	client    api.Client
	tokens    api.Tokens
	purchases atomic.Int64
	failure   atomic.Pointer[error]
}

func startLoad(t *testing.T, w *h.World, item h.Item, buyers int) *load {
	l := &load{}
	t.Cleanup(l.stop)
	client := w.Client
	client.Trace = func(api.Exchange) { l.requests.Add(1) }
	for range buyers {
		b := &buyer{client: client, tokens: h.Must(w.SignIn(t.Context(), h.Stranger(api.Customer)))(t)}
		l.buyers = append(l.buyers, b)
		l.running.Go(func() {
			for !l.stopping.Load() {
				if err := b.buyAndCancel(t.Context(), item); err != nil {
					b.failure.Store(&err)
					return
				}
				b.purchases.Add(1)
			}
		})
	}
	return l
}

func (b *buyer) buyAndCancel(ctx context.Context, item h.Item) (err error) {
	if b.tokens, err = b.client.Refresh(ctx, b.tokens.RefreshToken); err != nil {
		return err
	}
	customer := b.client.As(b.tokens.AccessToken)
	order, err := customer.Purchase(ctx, item.Shop.ID, item.Times(1), api.WithWebhook)
	if err != nil {
		return err
	}
	_, err = customer.CancelOrder(ctx, order.ID)
	return err
}

// awaitRound returns once each buyer has made a whole purchase, with a new token, since the call. No request may have failed.
func (l *load) awaitRound(t *testing.T) {
	t.Helper()
	for _, b := range l.buyers {
		target := b.purchases.Load() + 2
		h.Eventually(t, func(c *assert.CollectT) { assert.True(c, b.failure.Load() != nil || b.purchases.Load() >= target) })
	}
	require.NoError(t, l.failures())
}

func (l *load) failures() (err error) {
	for _, b := range l.buyers {
		if failure := b.failure.Load(); failure != nil {
			err = errors.Join(err, *failure)
		}
	}
	return err
}

func (l *load) stop() {
	l.stopping.Store(true)
	l.running.Wait()
}
