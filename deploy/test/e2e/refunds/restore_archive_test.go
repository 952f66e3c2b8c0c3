package refunds

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestARestoredOrderReplacesTheCopyThatWasArchivedAfterTheBackup(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Corrupt() // The closing check needs every pickup, and a restore loses some.
	s := sell(w.World, 3)
	archive := func() {
		w.Pass(8 * 24 * time.Hour)
		w.AwaitCount(devstack.MainBackend, 0, "orders WHERE id = $1", s.order.ID)
	}
	w.AwaitQuiet()
	since, restore := w.Time(), w.BackUp(mainDatabase)
	h.Must(s.shop.Redeem(ctx, s.shop.ID, s.order.PickupCode))(t)
	for units := int64(1); units <= 2; units++ { // These give the copy a higher version than the restored order reaches.
		s.refundOne(t)
		s.awaitRefund(t, api.RefundCompleted, units*unitPrice, units*unitPrice)
	}
	archive()

	restore(mainDatabase)
	w.Start(mainBackend)
	recoverSince(t, w, devstack.PaymentBackend, since)
	w.Start(paymentBackend)
	awaitBooks(t, w.World, s.order, api.Books{Refunded: 3 * unitPrice, RefundCount: 3}) // Its pickup is lost, so the rest comes back too.
	w.AwaitQuiet()
	archive()

	archived := h.Must(s.customer.Order(ctx, s.order.ID))(t)
	assert.Equal(t, api.Cancelled, archived.Status)
	assert.Equal(t, 3*unitPrice, archived.Refund.Refunded)
}
