package order_test

import (
	"flag"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "20260309") // The command line overrides both.
	_ = flag.Set("rapid.checks", "500")
	os.Exit(m.Run())
}

// world is one order with the offer and ledger that its effects are applied to, and a gateway that refunds what is asked.
type world struct {
	in      order.Situation
	order   *order.Order
	offer   stock.Offer
	ledger  map[ledger.Kind]int64
	charge  order.Charge
	asked   int64
	reports []order.Totals
}

// change does what the desk does: catch up, decide, and keep nothing of a decision that is refused.
func (w *world) change(decide func(*order.Order) error) {
	w.order.CatchUp(w.in)
	w.apply()
	before := w.order.State()
	if decide(w.order) != nil {
		w.order = order.Restore(before)
	}
	w.apply()
}

func (w *world) apply() {
	effects := flush(w.order)
	for _, move := range effects.Moves {
		w.offer.Quantity += move.Quantity
		w.offer.Held += move.Held
		w.offer.Sold += move.Sold
	}
	for _, entry := range effects.Ledger {
		w.ledger[entry.Kind] += entry.Amount
	}
	if effects.RequestsRefund {
		w.asked = w.order.State().Refund.Total
	}
}

func (w *world) refundAtGateway(total int64) {
	w.charge.Refunded = min(max(w.charge.Refunded, total), w.charge.Charged)
	w.reports = append(w.reports, order.Totals{Charged: w.charge.Charged, Refunded: w.charge.Refunded})
}

func (w *world) actions() map[string]func(*rapid.T) {
	decision := func(decide func(*rapid.T, *order.Order) error) func(*rapid.T) {
		return func(t *rapid.T) { w.change(func(o *order.Order) error { return decide(t, o) }) }
	}
	step := func(do func(*rapid.T, *order.Order)) func(*rapid.T) {
		return decision(func(t *rapid.T, o *order.Order) error { do(t, o); return nil })
	}
	return map[string]func(*rapid.T){
		"wait": func(t *rapid.T) {
			w.in = after(w.in, rapid.SampledFrom([]time.Duration{time.Minute, 6 * time.Minute, 5 * time.Hour}).Draw(t, "wait"))
		},
		"close early": func(t *rapid.T) {
			if rapid.IntRange(0, 4).Draw(t, "rarely") == 4 {
				w.in.Trading.ClosedEarlyAt = w.in.Now
			}
		},
		"gateway refunds": func(*rapid.T) { w.refundAtGateway(w.asked) },
		"console refunds": func(t *rapid.T) { w.refundAtGateway(w.charge.Refunded + rapid.Int64Range(0, 1500).Draw(t, "won")) },
		"check out":       decision(func(_ *rapid.T, o *order.Order) error { return o.CheckOut(supplyOf(w.offer), w.in) }),
		"accept":          decision(func(_ *rapid.T, o *order.Order) error { return o.Accept("", w.in.Now) }),
		"redeem":          decision(func(_ *rapid.T, o *order.Order) error { return o.Redeem(w.in.Now) }),
		"customer cancel": decision(func(_ *rapid.T, o *order.Order) error { return o.CancelByCustomer("", w.in.Now) }),
		"seller cancel": decision(func(t *rapid.T, o *order.Order) error {
			return o.CancelBySeller("", rapid.Bool().Draw(t, "restock"), w.in.Now)
		}),
		"refund a unit": decision(func(t *rapid.T, o *order.Order) error {
			return o.RefundUnits(new(fixture.Basket(t, 1, w.offer)), order.BySeller, "", w.in.Now)
		}),
		"decline": step(func(_ *rapid.T, o *order.Order) { o.Lapse(o.State().Checkouts, order.PaymentDeclined, w.in.Now) }),
		"capture": step(func(_ *rapid.T, o *order.Order) { o.Capture(w.charge, supplyOf(w.offer), w.in) }),
		"any earlier report": step(func(t *rapid.T, o *order.Order) {
			o.RecordTotals(rapid.SampledFrom(w.reports).Draw(t, "report"), w.in.Now)
		}),
		"failure": step(func(_ *rapid.T, o *order.Order) { o.RecordFailure(w.asked, order.Failure{Kind: "refused"}, w.in.Now) }),
		"":        w.check,
	}
}

func (w *world) check(t *rapid.T) {
	s := w.order.State()
	units := audit.Offer{Quantity: w.offer.Quantity, Held: w.offer.Held, Sold: w.offer.Sold}
	if s.Status == order.Held {
		units.OrdersHold = 3
	} else if s.Status.Sold() {
		units.OrdersBought = 3
	}
	require.Empty(t, units.Check())
	require.Empty(t, audit.Payment{
		Sale: audit.Sale{LedgerSold: w.ledger[ledger.Sale], LedgerRefunded: w.ledger[ledger.Refund]}.WithOrder(s),
		Book: audit.Book{Charged: w.charge.Charged, RefundTotal: w.asked, Refunded: w.charge.Refunded},
	}.Check(time.Hour))
	require.Equal(t, s.Status.Open(), !s.DueAt().IsZero())
}

func TestStockAndMoneyStayRightInAnyOrderOfEvents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := &world{in: fixture.Situation(), offer: fixture.Offer(1000, 3), ledger: map[ledger.Kind]int64{}}
		w.in.Trading.Policy = store.Policy{
			AutoAccept: rapid.Bool().Draw(t, "auto accept"),
			NoShow:     rapid.SampledFrom([]store.NoShowPolicy{store.KeepOnNoShow, store.RefundOnNoShow}).Draw(t, "no-show policy"),
		}
		w.order = fixture.Held(t, w.in, 3, w.offer)
		w.offer.Held = 3
		w.charge = order.Charge{Charged: rapid.SampledFrom([]int64{3000, 3000, 3000, 2990}).Draw(t, "charged"), Currency: order.Currency}
		w.refundAtGateway(0)

		actions := w.actions()
		t.Repeat(actions)

		w.in = after(w.in, 24*time.Hour)
		actions["capture"](t)
		w.refundAtGateway(w.asked)
		w.change(func(o *order.Order) error { o.RecordTotals(w.reports[len(w.reports)-1], w.in.Now); return nil })
		w.check(t)
		end := w.order.State()
		require.False(t, end.Status.Open())
		require.Equal(t, w.charge.Refunded, end.Refund.Total, "everything owed was asked for, and nothing else was paid back")
	})
}
