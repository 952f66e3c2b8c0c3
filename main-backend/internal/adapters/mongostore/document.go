package mongostore

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
)

// documentFormat lets a later release tell which shape a document has.
const documentFormat = 1

// document is an ended order. Ids are kept as their 16 bytes, which sort as they do in PostgreSQL.
type document struct {
	ID             uuid.UUID          `bson:"_id"`
	Format         int                `bson:"format"`
	Version        int64              `bson:"version"`
	PaymentID      string             `bson:"payment_id"`
	CustomerID     uuid.UUID          `bson:"customer_id"`
	StoreID        uuid.UUID          `bson:"store_id"`
	StoreName      string             `bson:"store_name"`
	StorePhone     string             `bson:"store_phone,omitempty"`
	StoreAddress   address            `bson:"store_address"`
	NoShowPolicy   store.NoShowPolicy `bson:"no_show_policy,omitempty"`
	BusinessDate   calendar.Date      `bson:"business_date"`
	Status         order.Status       `bson:"status"`
	Lines          []line             `bson:"lines"`
	Total          money.KRW          `bson:"total"`
	Fee            money.KRW          `bson:"fee,omitempty"`
	PlacedAt       time.Time          `bson:"placed_at"`
	PickupStartsAt time.Time          `bson:"pickup_starts_at"`
	PickupEndsAt   time.Time          `bson:"pickup_ends_at"`
	ClosesAt       time.Time          `bson:"closes_at"`
	PaidAt         time.Time          `bson:"paid_at,omitempty"`
	CancelUntil    time.Time          `bson:"cancel_until,omitempty"`
	EndedAt        time.Time          `bson:"ended_at"`
	Checkouts      int                `bson:"checkouts"`
	PickupCode     order.PickupCode   `bson:"pickup_code,omitempty"`
	Charged        money.KRW          `bson:"charged"`
	CapturedAt     time.Time          `bson:"captured_at,omitempty"`
	OnMarketplace  bool               `bson:"on_marketplace,omitempty"`
	PayMethod      string             `bson:"pay_method,omitempty"`
	ReceiptURL     string             `bson:"receipt_url,omitempty"`
	RefundStatus   order.RefundStatus `bson:"refund_status"`
	Refund         refund             `bson:"refund"`
	RefundSteps    []refundStep       `bson:"refund_steps,omitempty"`
	ReportSequence int64              `bson:"report_sequence,omitempty"`
	Timeline       []change           `bson:"timeline"`
}

type line struct {
	ProductID      uuid.UUID       `bson:"product_id"`
	Name           string          `bson:"name"`
	Quantity       int             `bson:"quantity"`
	UnitPrice      money.KRW       `bson:"unit_price"`
	RefundedUnits  int             `bson:"refunded_units"`
	Allergens      []food.Allergen `bson:"allergens"` // Null or missing is unknown; empty is none.
	TaxFree        bool            `bson:"tax_free,omitempty"`
	RefundedAmount money.KRW       `bson:"refunded_amount,omitempty"`
	Recalled       bool            `bson:"recalled,omitempty"`
}

type refundStep struct {
	Requested money.KRW `bson:"requested"`
	TaxFree   money.KRW `bson:"tax_free"`
}

type address struct {
	PostalCode     string  `bson:"postal_code"`
	Street         string  `bson:"street"`
	Detail         string  `bson:"detail"`
	Sido           string  `bson:"sido"`
	Sigungu        string  `bson:"sigungu"`
	Bname          string  `bson:"bname"`
	Lat            float64 `bson:"lat"`
	Lng            float64 `bson:"lng"`
	NearestStation string  `bson:"nearest_station"`
	WalkingMinutes *int    `bson:"walking_minutes"`
}

type refund struct {
	Total          money.KRW     `bson:"total"`
	Refunded       money.KRW     `bson:"refunded"`
	SettledOutside money.KRW     `bson:"settled_outside"`
	Console        money.KRW     `bson:"console_refunded,omitempty"`
	ConsoleTaxFree money.KRW     `bson:"console_tax_free,omitempty"`
	Covered        money.KRW     `bson:"covered,omitempty"`
	Recovered      money.KRW     `bson:"recovered,omitempty"`
	Reason         order.Reason  `bson:"reason,omitempty"`
	RequestedAt    time.Time     `bson:"requested_at,omitempty"`
	Failure        order.Failure `bson:"-"` // An order with a failed refund is not archived.
	Retrying       bool          `bson:"-"`
}

type change struct {
	At     time.Time    `bson:"at"`
	Event  order.Event  `bson:"event"`
	Actor  order.Actor  `bson:"actor"`
	Reason order.Reason `bson:"reason,omitempty"`
	Note   string       `bson:"note,omitempty"`
	Amount money.KRW    `bson:"amount,omitempty"`
	By     *uuid.UUID   `bson:"by,omitempty"`
}

func newDocument(s order.State) document {
	d := document{
		ID: s.ID, Format: documentFormat, Version: s.Version, PaymentID: s.PaymentID, CustomerID: s.CustomerID,
		StoreID: s.Day.StoreID, StoreName: s.StoreName, BusinessDate: s.Day.Date, Status: s.Status, Total: s.Total, Fee: s.Fee,
		StorePhone: s.StorePhone, StoreAddress: address(s.StoreAddress), NoShowPolicy: s.NoShowPolicy,
		PlacedAt: s.PlacedAt, PickupStartsAt: s.PickupStartsAt, PickupEndsAt: s.PickupEndsAt, ClosesAt: s.ClosesAt,
		PaidAt: s.PaidAt, CancelUntil: s.CancelUntil, EndedAt: s.EndedAt, Checkouts: s.Checkouts, PickupCode: s.PickupCode,
		Charged: s.Charged, CapturedAt: s.CapturedAt, RefundStatus: s.Refund.Status(), Refund: refund(s.Refund), ReportSequence: s.ReportSequence,
		OnMarketplace: s.OnMarketplace, PayMethod: s.Receipt.Method, ReceiptURL: s.Receipt.URL,
	}
	for _, step := range s.RefundSteps {
		d.RefundSteps = append(d.RefundSteps, refundStep(step))
	}
	for _, l := range s.Lines {
		d.Lines = append(d.Lines, line(l))
	}
	for _, c := range s.Timeline {
		d.Timeline = append(d.Timeline, change{At: c.At, Event: c.Event, Actor: c.Actor, Reason: c.Reason, Note: c.Note, Amount: c.Amount, By: convert.OrNull(c.By)})
	}
	return d
}

func (d document) state() order.State {
	s := order.State{
		Ref:     order.Ref{ID: d.ID, CustomerID: d.CustomerID, Day: store.DayID{StoreID: d.StoreID, Date: d.BusinessDate}},
		Version: d.Version, PaymentID: d.PaymentID, StoreName: d.StoreName, Status: d.Status, Total: d.Total, Fee: d.Fee,
		StorePhone: d.StorePhone, StoreAddress: store.Address(d.StoreAddress), NoShowPolicy: d.NoShowPolicy,
		PlacedAt: d.PlacedAt, PickupStartsAt: d.PickupStartsAt, PickupEndsAt: d.PickupEndsAt, ClosesAt: d.ClosesAt,
		PaidAt: d.PaidAt, CancelUntil: d.CancelUntil, EndedAt: d.EndedAt, Checkouts: d.Checkouts, PickupCode: d.PickupCode,
		Charged: d.Charged, CapturedAt: d.CapturedAt, Refund: order.Refund(d.Refund), ReportSequence: d.ReportSequence,
		OnMarketplace: d.OnMarketplace, Receipt: order.Receipt{Method: d.PayMethod, URL: d.ReceiptURL},
	}
	for _, step := range d.RefundSteps {
		s.RefundSteps = append(s.RefundSteps, order.RefundStep(step))
	}
	for _, l := range d.Lines {
		s.Lines = append(s.Lines, order.Line(l))
	}
	for _, c := range d.Timeline {
		cause := order.Cause{Actor: c.Actor, Reason: c.Reason, Note: c.Note, By: convert.OrZero(c.By)}
		s.Timeline = append(s.Timeline, order.Change{At: c.At, Event: c.Event, Cause: cause, Amount: c.Amount})
	}
	return s
}
