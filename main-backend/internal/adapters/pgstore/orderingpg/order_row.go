package orderingpg

import (
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
)

type refRow struct {
	ID           uuid.UUID `bun:",pk"`
	CustomerID   uuid.UUID
	StoreID      uuid.UUID
	BusinessDate pgstore.Date
}

func (r refRow) ref() order.Ref {
	return order.Ref{ID: r.ID, CustomerID: r.CustomerID, Day: store.DayID{StoreID: r.StoreID, Date: calendar.Date(r.BusinessDate)}}
}

type orderRow struct {
	bun.BaseModel `bun:"table:orders"`
	refRow

	PaymentID          string
	StoreName          string
	StorePhone         string
	StoreAddress       store.Address `bun:"embed:store_address_"`
	NoShowPolicy       store.NoShowPolicy
	Status             order.Status
	Lines              pgstore.JSONList[lineJSON]
	Total              money.KRW
	Fee                money.KRW
	PlacedAt           time.Time
	PickupStartsAt     time.Time
	PickupEndsAt       time.Time
	ClosesAt           time.Time
	HoldExpiresAt      time.Time `bun:",nullzero"`
	PaidAt             time.Time `bun:",nullzero"`
	CancelUntil        time.Time `bun:",nullzero"`
	EndedAt            time.Time `bun:",nullzero"`
	DueAt              time.Time `bun:",nullzero"`
	Checkouts          int
	Declined           bool
	PickupCode         order.PickupCode `bun:",nullzero"`
	Charged            money.KRW
	CapturedAt         time.Time `bun:",nullzero"`
	OnMarketplace      bool
	PayMethod          string
	ReceiptURL         string `bun:"receipt_url"`
	RefundStatus       order.RefundStatus
	RefundTotal        money.KRW
	Refunded           money.KRW
	SettledOutside     money.KRW
	ConsoleRefunded    money.KRW
	ConsoleTaxFree     money.KRW
	RefundCovered      money.KRW
	RefundRecovered    money.KRW
	RefundSteps        pgstore.JSONList[stepJSON]
	RefundReason       order.Reason
	RefundRequestedAt  time.Time `bun:",nullzero"`
	RefundErrorKind    string
	RefundErrorDetail  string
	RefundTakenOver    bool
	ReportSequence     int64
	PaymentUnconfirmed bool
	Disputed           bool
	Timeline           pgstore.JSONList[changeJSON]
	Version            int64
}

type lineJSON struct {
	ProductID      uuid.UUID       `json:"product_id"`
	Name           string          `json:"name"`
	Quantity       int             `json:"quantity"`
	UnitPrice      money.KRW       `json:"unit_price"`
	RefundedUnits  int             `json:"refunded_units"`
	Allergens      []food.Allergen `json:"allergens"` // Null or missing is unknown; empty is none.
	TaxFree        bool            `json:"tax_free,omitempty"`
	RefundedAmount money.KRW       `json:"refunded_amount,omitempty"`
	Recalled       bool            `json:"recalled,omitempty"`
}

type stepJSON struct {
	Requested money.KRW `json:"requested"`
	TaxFree   money.KRW `json:"tax_free"`
}

type changeJSON struct {
	At     time.Time    `json:"at"`
	Event  order.Event  `json:"event"`
	Actor  order.Actor  `json:"actor"`
	Reason order.Reason `json:"reason,omitempty"`
	Note   string       `json:"note,omitempty"`
	Amount money.KRW    `json:"amount,omitempty"`
	By     uuid.UUID    `json:"by,omitzero"`
}

func newOrderRow(s order.State) *orderRow {
	return &orderRow{
		refRow:    refRow{ID: s.ID, CustomerID: s.CustomerID, StoreID: s.Day.StoreID, BusinessDate: pgstore.Date(s.Day.Date)},
		PaymentID: s.PaymentID, StoreName: s.StoreName, Status: s.Status, Total: s.Total, Fee: s.Fee,
		StorePhone: s.StorePhone, StoreAddress: s.StoreAddress, NoShowPolicy: s.NoShowPolicy,
		Lines:    convert.Slice(s.Lines, func(line order.Line) lineJSON { return lineJSON(line) }),
		PlacedAt: s.PlacedAt, PickupStartsAt: s.PickupStartsAt, PickupEndsAt: s.PickupEndsAt, ClosesAt: s.ClosesAt,
		HoldExpiresAt: s.HoldExpiresAt, PaidAt: s.PaidAt, CancelUntil: s.CancelUntil, EndedAt: s.EndedAt, DueAt: s.DueAt(),
		Checkouts: s.Checkouts, Declined: s.Declined, PickupCode: s.PickupCode, Charged: s.Charged, CapturedAt: s.CapturedAt,
		RefundStatus: s.Refund.Status(), RefundTotal: s.Refund.Total, Refunded: s.Refund.Refunded,
		SettledOutside: s.Refund.SettledOutside, RefundReason: s.Refund.Reason, RefundRequestedAt: s.Refund.RequestedAt,
		RefundErrorKind: s.Refund.Failure.Kind, RefundErrorDetail: s.Refund.Failure.Detail, RefundTakenOver: s.Refund.Failure.TakenOver,
		ConsoleRefunded: s.Refund.Console, ReportSequence: s.ReportSequence, PaymentUnconfirmed: s.PaymentUnconfirmed(),
		OnMarketplace: s.OnMarketplace, PayMethod: s.Receipt.Method, ReceiptURL: s.Receipt.URL, ConsoleTaxFree: s.Refund.ConsoleTaxFree,
		RefundSteps: convert.Slice(s.RefundSteps, func(step order.RefundStep) stepJSON { return stepJSON(step) }),
		Timeline: convert.Slice(s.Timeline, func(c order.Change) changeJSON {
			return changeJSON{At: c.At, Event: c.Event, Actor: c.Actor, Reason: c.Reason, Note: c.Note, Amount: c.Amount, By: c.By}
		}),
		Version: s.Version, RefundCovered: s.Refund.Covered, RefundRecovered: s.Refund.Recovered, Disputed: s.Disputed(),
	}
}

func (r orderRow) state() order.State {
	return order.State{
		Ref: r.ref(), PaymentID: r.PaymentID, StoreName: r.StoreName, Status: r.Status, Total: r.Total, Fee: r.Fee,
		StorePhone: r.StorePhone, StoreAddress: r.StoreAddress, NoShowPolicy: r.NoShowPolicy,
		Lines:    convert.Slice(r.Lines, func(line lineJSON) order.Line { return order.Line(line) }),
		PlacedAt: r.PlacedAt, PickupStartsAt: r.PickupStartsAt, PickupEndsAt: r.PickupEndsAt, ClosesAt: r.ClosesAt,
		HoldExpiresAt: r.HoldExpiresAt, PaidAt: r.PaidAt, CancelUntil: r.CancelUntil, EndedAt: r.EndedAt,
		Checkouts: r.Checkouts, Declined: r.Declined, PickupCode: r.PickupCode, Charged: r.Charged, CapturedAt: r.CapturedAt, ReportSequence: r.ReportSequence,
		OnMarketplace: r.OnMarketplace, Receipt: order.Receipt{Method: r.PayMethod, URL: r.ReceiptURL}, RefundSteps: r.refundSteps(),
		Refund: order.Refund{
			Total: r.RefundTotal, Refunded: r.Refunded, SettledOutside: r.SettledOutside, Console: r.ConsoleRefunded, ConsoleTaxFree: r.ConsoleTaxFree,
			Reason: r.RefundReason, Covered: r.RefundCovered, Recovered: r.RefundRecovered, RequestedAt: r.RefundRequestedAt,
			Failure:  order.Failure{Kind: r.RefundErrorKind, Detail: r.RefundErrorDetail, TakenOver: r.RefundTakenOver},
			Retrying: r.RefundStatus == order.RefundPending && r.RefundErrorKind != "",
		},
		Timeline: convert.Slice(r.Timeline, func(c changeJSON) order.Change {
			return order.Change{At: c.At, Event: c.Event, Amount: c.Amount, Cause: order.Cause{Actor: c.Actor, Reason: c.Reason, Note: c.Note, By: c.By}}
		}),
		Version: r.Version,
	}
}

func (r orderRow) refundSteps() (steps []order.RefundStep) {
	for _, step := range r.RefundSteps {
		steps = append(steps, order.RefundStep(step))
	}
	return steps
}
