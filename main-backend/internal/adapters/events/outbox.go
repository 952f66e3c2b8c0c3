package events

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/messaging"
)

// Outbox implements orderingports.Outbox and privacyports.Outbox.
type Outbox struct {
	Events *messaging.Outbox
}

func (o *Outbox) RefundRequested(ctx context.Context, s order.State) error {
	return o.Events.Append(ctx, RefundRequestOf(s))
}

// RefundRequestOf returns the event that asks for the order's refund.
func RefundRequestOf(s order.State) messaging.Event {
	return messaging.Event{Topic: topicRefundRequested, Key: s.PaymentID, Payload: RefundRequested{
		Payment:     Payment{PaymentID: s.PaymentID, OrderID: s.ID, StoreID: s.Day.StoreID},
		RefundTotal: s.Refund.Total, Reason: s.Refund.Reason, Sequence: s.ReportSequence,
		Refunded: s.Refund.Refunded, ConsoleRefunded: s.Refund.Console, SettledOutside: s.Refund.SettledOutside, RefundSteps: RefundStepsOf(s),
	}}
}

func (o *Outbox) StoreWithdrawn(ctx context.Context, storeID uuid.UUID) error {
	return o.Events.Append(ctx, messaging.Event{Topic: topicStoreWithdrawn, Key: storeID.String(), Payload: StoreWithdrawn{StoreID: storeID}})
}
