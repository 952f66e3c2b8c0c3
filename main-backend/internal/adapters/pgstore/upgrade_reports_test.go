package pgstore_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/orderingports/orderingmocks"
)

func (b *bakery) march() []ledger.DatedTotals {
	days, err := (&financepg.Reports{DB: b.db}).Days(b.t.Context(), b.day.StoreID, ledger.Period{From: "2026-03-01", To: "2026-03-31"})
	require.NoError(b.t, err)
	return days
}

func TestRowsOfTheFirstReleaseCountOnTheDayOnWhichTheyWereRecorded(t *testing.T) {
	r := newFirstRelease(t)
	r.sell("COLLECTED", order.Completed)
	r.record("COLLECTED", "refund", "2026-03-12 00:30+09", 1)
	r.sell("MISSED", order.NoShow)
	r.record("MISSED", "refund", "2026-03-10 01:30+09", 1)
	r.exec(`
		UPDATE orders SET refund_total = 2000, refund_status = 'failed' WHERE payment_id = 'MISSED';
		UPDATE orders SET refund_total = 2000, settled_outside = 1000,
			timeline = timeline || '{"at": "2026-03-13T16:00:00Z", "event": "refund_completed", "actor": "system", "amount": 2000}'
		WHERE payment_id = 'COLLECTED'`)
	r.upgrade()

	assert.Equal(t, []ledger.DatedTotals{
		{Date: "2026-03-09", Totals: ledger.Totals{Gross: 6000, Refunded: 3000, Orders: 2, Tally: ledger.Tally{MealsSaved: 2, Owed: 1000}}},
		{Date: "2026-03-12", Totals: ledger.Totals{Refunded: 1000, Tally: ledger.Tally{MealsSaved: -1, Owed: 1000}}},
		{Date: "2026-03-14", Totals: ledger.Totals{Tally: ledger.Tally{Owed: -1000, SettledOutside: 1000}}},
	}, r.march())
	owed, err := (&financepg.Reports{DB: r.db}).OwedBefore(t.Context(), r.day.StoreID, "2026-03-14")
	require.NoError(t, err)
	assert.EqualValues(t, 2000, owed)
	for _, table := range []string{"sales_ledger", "sales_tallies"} {
		_, err = r.db.Conn(t.Context()).ExecContext(t.Context(), "DELETE FROM "+table)
		assert.ErrorContains(t, err, "append-only")
	}
}

func TestTheUpgradeUsesTheStoresZoneAndSurvivesOneThatPostgreSQLLacks(t *testing.T) {
	for zone, want := range map[string]string{"America/Los_Angeles": "2026-03-11", "Lacking/Zone": "2026-03-12"} {
		t.Run(zone, func(t *testing.T) {
			r := newFirstRelease(t)
			r.sell("LATE", order.NoShow)
			r.record("LATE", "refund", "2026-03-12 12:00+09", 1)
			r.exec("UPDATE stores SET time_zone = ?3", zone)
			r.upgrade()
			assert.EqualValues(t, want, r.march()[1].Date)
		})
	}
}

func TestOrdersThatTheFirstReleaseArchivedAreTalliedOnce(t *testing.T) {
	r, ctx := newFirstRelease(t), t.Context()
	r.sell("COLLECTED", order.Completed)
	r.sell("MISSED", order.NoShow)
	r.exec("DELETE FROM orders")
	r.upgrade()
	archived := func(paymentID string, status order.Status) order.State {
		return order.State{
			PaymentID: paymentID, Status: status, Refund: order.Refund{Total: 1000, Refunded: 1000},
			Timeline: []order.Change{{At: fixture.Noon, Event: order.EventRefundCompleted, Amount: 1000}},
		}
	}
	copies := []order.State{archived("COLLECTED", order.Completed), archived("MISSED", order.NoShow)}
	archive := orderingmocks.NewMockArchive(gomock.NewController(t))
	archive.EXPECT().ByPaymentIDs(ctx, []string{"COLLECTED", "MISSED"}).Return(copies, nil)
	service := &ordering.Archiver{Untallied: &orderingpg.UntalliedOrders{DB: r.db}, Archive: archive}
	// A refund after the upgrade brings its own tally.
	r.book(ctx, ledger.Entry{Kind: ledger.Refund, At: fixture.Noon, Day: r.day.ID(), RecordedOn: "2026-04-01", PaymentID: "COLLECTED", Units: 1, Amount: 1000})

	for range 2 {
		require.NoError(t, service.TallyOld(ctx))
	}
	require.NoError(t, service.Untallied.Tally(ctx, copies[0]), "a slower replica")

	assert.Equal(t, []ledger.DatedTotals{
		{Date: "2026-03-09", Totals: ledger.Totals{Gross: 6000, Refunded: 2000, Orders: 2, Tally: ledger.Tally{MealsSaved: 2}}},
	}, r.march())
	owed, err := (&financepg.Reports{DB: r.db}).OwedBefore(ctx, r.day.StoreID, "2026-05-01")
	require.NoError(t, err)
	assert.Zero(t, owed)
}
