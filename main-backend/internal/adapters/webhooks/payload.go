package webhooks

import (
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

// EventBody is the body of a webhook. The feed shows the same, with the id.
type EventBody struct {
	Type      EventType `json:"type"`
	Timestamp time.Time `json:"timestamp" doc:"When it happened"`
	Data      EventData `json:"data"`
}

// EventType is a feed.Type in the API document.
type EventType feed.Type

// Schema implements huma.SchemaProvider.
func (EventType) Schema(schemas huma.Registry) *huma.Schema {
	return web.Enum(schemas, "EventType", "New types may be added: ignore those that you do not know", append(slices.Clone(feed.Types), feed.Test)...)
}

// EventData is empty for a test.
type EventData struct {
	Store  EventStore  `json:"store,omitzero" required:"false"`
	Order  EventOrder  `json:"order,omitzero" required:"false"`
	Payout EventPayout `json:"payout,omitzero" required:"false"`
}

// EventStore is where it happened.
type EventStore struct {
	ID         uuid.UUID `json:"id" format:"uuid"`
	ExternalID *string   `json:"external_id"`
}

// EventOrder is the order just after the event.
type EventOrder struct {
	ID             uuid.UUID     `json:"id" format:"uuid"`
	Number         string        `json:"number" example:"482-139-057"`
	Version        int64         `json:"version" doc:"Rises with each change. Webhooks can come in any order, so keep the highest"`
	Status         order.Status  `json:"status" enum:"paid,accepted,completed,cancelled,no_show"`
	Reason         order.Reason  `json:"reason,omitempty" doc:"Why the event happened"`
	PickupStartsAt time.Time     `json:"pickup_starts_at"`
	PickupEndsAt   time.Time     `json:"pickup_ends_at"`
	Lines          []EventLine   `json:"lines" nullable:"false"`
	Amounts        *EventAmounts `json:"amounts,omitempty" doc:"Left out for the counter role"`
}

// EventLine is some units of one product.
type EventLine struct {
	ProductID    uuid.UUID `json:"product_id" format:"uuid"`
	SKU          *string   `json:"sku"`
	Name         string    `json:"name"`
	Quantity     int       `json:"quantity"`
	QuantityLeft int       `json:"quantity_left" doc:"What is to be handed over: the units that are not refunded, and none of a cancelled order"`
	Recalled     bool      `json:"recalled"`
}

// EventAmounts are running totals.
type EventAmounts struct {
	Total       money.KRW `json:"total"`
	RefundTotal money.KRW `json:"refund_total" doc:"All that is to go back to the customer"`
	Refunded    money.KRW `json:"refunded" doc:"What has gone back so far"`
}

// EventPayout is the payout just after the event.
type EventPayout struct {
	ID     string        `json:"id" doc:"Also the statement's"`
	Date   calendar.Date `json:"date" format:"date"`
	Amount money.KRW     `json:"amount"`
}

// Present returns the event as other systems get it.
func Present(event feed.Event) EventBody {
	data := EventData{Store: EventStore{ID: event.StoreID, ExternalID: convert.OrNull(event.StoreExternalID)}, Payout: EventPayout(convert.OrZero(event.Payout))}
	if o := event.Order; o != nil {
		data.Order = EventOrder{
			ID: o.ID, Number: order.NumberOf(o.ID).String(), Version: o.Version, Status: o.Status, Reason: o.Reason,
			PickupStartsAt: o.PickupStartsAt.UTC(), PickupEndsAt: o.PickupEndsAt.UTC(), Lines: convert.Slice(o.Lines, presentLine), Amounts: (*EventAmounts)(o.Amounts),
		}
	}
	return EventBody{Type: EventType(event.Type), Timestamp: event.At.UTC(), Data: data}
}

func presentLine(l feed.Line) EventLine {
	return EventLine{ProductID: l.ProductID, SKU: convert.OrNull(l.SKU), Name: l.Name, Quantity: l.Quantity, QuantityLeft: l.Left, Recalled: l.Recalled}
}
