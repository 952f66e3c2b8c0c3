package feed_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/fixture"
	"lastcall/platform/fault"
)

func TestEachChangeOfASaleIsOneEventAndOtherChangesAreNone(t *testing.T) {
	in, offer := fixture.Conditions(), fixture.Offer(1000, 5)
	var changes []order.Change
	for _, event := range []order.Event{
		order.EventPickupStarted, order.EventRecalled, order.EventRecalled, order.EventNoShow, order.EventComplaintOpened, order.EventRefundFailed,
	} {
		changes = append(changes, order.Change{Event: event})
	}

	events := feed.OfOrder(fixture.Paid(t, in, 2, offer).State(), changes, in.Now)
	require.Len(t, events, 3)
	assert.Equal(t, []feed.Type{"order.recalled", "order.no_show", "refund.failed"}, []feed.Type{events[0].Type, events[1].Type, events[2].Type})
	assert.Nil(t, events[0].For(access.Counter).Order.Amounts)
	assert.Equal(t, &feed.Amounts{Total: 2000}, events[0].For(access.Manager).Order.Amounts)
	assert.Empty(t, feed.OfOrder(fixture.Held(t, in, 2, offer).State(), changes, in.Now))
}

func TestAPayoutIsNewsWhenItIsSentPaidOrFailed(t *testing.T) {
	key, _ := statement.KeyOn(uuid.New(), "2026-03-09")
	for status, want := range map[statement.PayoutStatus]feed.Type{
		statement.Held: "", statement.Withheld: "", statement.Netted: "", statement.Sent: "payout.sent",
		statement.Paid: "payout.paid", statement.PaidByHand: "payout.paid", statement.Failed: "payout.failed", statement.Missing: "payout.failed",
	} {
		after := statement.Payout{Key: key, Status: status}
		var told feed.Type
		for _, event := range feed.OfPayout(statement.Payout{Key: key, Status: statement.Sending}, after, fixture.Noon) {
			told += event.Type
		}
		assert.Equal(t, want, told, status)
		assert.Empty(t, feed.OfPayout(after, after, fixture.Noon))
	}
}

func TestOnlyACursorThatWasGivenOutIsRead(t *testing.T) {
	given := feed.Position(fixture.Noon.UnixMicro())
	read, err := feed.ParseCursor(given.Cursor())
	require.NoError(t, err)
	assert.Equal(t, given, read)
	for _, cursor := range []string{"0", "12345678901", "%", given.Cursor() + "AA", feed.Position(-1).Cursor(), uuid.NewString()} {
		_, err := feed.ParseCursor(cursor)
		assert.Equal(t, fault.KindInvalid, fault.KindOf(err), cursor)
	}
}
