package integrationpg

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/convert"
)

// eventColumns are those of an eventRow, in store_events as e.
const eventColumns = "e.id, e.position, e.type, e.occurred_at, e.store_id, e.store_external_id, e.facts, e.skus"

type eventRow struct {
	ID              uuid.UUID
	Position        feed.Position
	Type            feed.Type
	OccurredAt      time.Time
	StoreID         uuid.NullUUID
	StoreExternalID string
	Facts           facts                `bun:"type:json"`
	SKUs            map[uuid.UUID]string `bun:"skus,type:json"`
}

type facts struct {
	Order  *orderFacts  `json:"order,omitempty"`
	Payout *payoutFacts `json:"payout,omitempty"`
}

type orderFacts struct {
	ID             uuid.UUID    `json:"id"`
	Version        int64        `json:"version"`
	Status         order.Status `json:"status"`
	Reason         order.Reason `json:"reason,omitempty"`
	PickupStartsAt time.Time    `json:"pickup_starts_at"`
	PickupEndsAt   time.Time    `json:"pickup_ends_at"`
	Lines          []lineFacts  `json:"lines"`
	Amounts        amountFacts  `json:"amounts"`
}

type lineFacts struct {
	ProductID uuid.UUID `json:"product_id"`
	SKU       string    `json:"-"`
	Name      string    `json:"name"`
	Quantity  int       `json:"quantity"`
	Left      int       `json:"left"`
	Recalled  bool      `json:"recalled,omitempty"`
}

type amountFacts struct {
	Total       money.KRW `json:"total"`
	RefundTotal money.KRW `json:"refund_total"`
	Refunded    money.KRW `json:"refunded"`
}

type payoutFacts struct {
	ID     string        `json:"id"`
	Date   calendar.Date `json:"date"`
	Amount money.KRW     `json:"amount"`
}

func factsOf(event feed.Event) facts {
	stored := facts{Payout: (*payoutFacts)(event.Payout)}
	if o := event.Order; o != nil {
		stored.Order = &orderFacts{
			ID: o.ID, Version: o.Version, Status: o.Status, Reason: o.Reason, PickupStartsAt: o.PickupStartsAt, PickupEndsAt: o.PickupEndsAt,
			Lines: convert.Slice(o.Lines, func(line feed.Line) lineFacts { return lineFacts(line) }), Amounts: amountFacts(*o.Amounts),
		}
	}
	return stored
}

func (r eventRow) event() feed.Event {
	event := feed.Event{
		ID: r.ID, Position: r.Position, Type: r.Type, At: r.OccurredAt, StoreID: r.StoreID.UUID, StoreExternalID: r.StoreExternalID,
		Payout: (*feed.Payout)(r.Facts.Payout),
	}
	if o := r.Facts.Order; o != nil {
		event.Order = &feed.Order{
			ID: o.ID, Version: o.Version, Status: o.Status, Reason: o.Reason, PickupStartsAt: o.PickupStartsAt, PickupEndsAt: o.PickupEndsAt,
			Lines: convert.Slice(o.Lines, r.line), Amounts: new(feed.Amounts(o.Amounts)),
		}
	}
	return event
}

func (r eventRow) line(stored lineFacts) feed.Line {
	stored.SKU = r.SKUs[stored.ProductID]
	return feed.Line(stored)
}
