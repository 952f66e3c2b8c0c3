package orderinghttp

import (
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/cataloghttp"
	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

// Order is an order as its customer sees it.
type Order struct {
	OrderFacts
	PickupCode  *order.PickupCode `json:"pickup_code" doc:"Null before payment"`
	CanComplain bool              `json:"can_complain"`
	CanRate     bool              `json:"can_rate" doc:"Also if it has a rating, which can be changed"`
}

// OrderPage is a page of orders from PostgreSQL and from the history.
type OrderPage[T any] struct {
	page.List[T]
	HistoryUnavailable bool `json:"history_unavailable" doc:"If true, orders that ended over a week ago may be missing"`
}

func presentListing[From, T any](listing ordering.Listing[From], present func(From) T) OrderPage[T] {
	return OrderPage[T]{List: page.Map(listing.List, present), HistoryUnavailable: listing.HistoryUnavailable}
}

// OrderFacts is what everyone who may see an order sees.
type OrderFacts struct {
	ID                 uuid.UUID           `json:"id" format:"uuid"`
	Number             string              `json:"number" example:"482-139-057" doc:"For people to say and to type"`
	StoreID            uuid.UUID           `json:"store_id" format:"uuid"`
	StoreName          string              `json:"store_name"`
	StorePhone         string              `json:"store_phone" doc:"Like the name, as it was when the order was placed; empty if it is not known"`
	StoreAddress       *OrderAddress       `json:"store_address"`
	NoShowPolicy       *store.NoShowPolicy `json:"no_show_policy" doc:"keep or refund, as it was when the order was placed; null if it is not known"`
	BusinessDate       calendar.Date       `json:"business_date" format:"date"`
	PaymentID          string              `json:"payment_id"`
	Status             orderStatus         `json:"status"`
	Actions            []orderAction       `json:"actions" doc:"What the caller can do with the order at the time of this answer"`
	Lines              []OrderLine         `json:"lines"`
	Total              money.KRW           `json:"total"`
	SupplyValue        money.KRW           `json:"supply_value" doc:"What is left of the taxable lines after refunds, without VAT"`
	VAT                money.KRW           `json:"vat" doc:"An eleventh of what is left of the taxable lines, rounded once"`
	TaxFreeAmount      money.KRW           `json:"tax_free_amount" doc:"What is left of the exempt lines"`
	PayMethod          *string             `json:"pay_method" example:"card" doc:"card, easy_pay or other. Null before payment, and if it is not known"`
	ReceiptURL         *string             `json:"receipt_url" doc:"PortOne's sales slip, if the gateway gives one. A seller gets it for as long as the profile"`
	PlacedAt           time.Time           `json:"placed_at"`
	HoldExpiresAt      *time.Time          `json:"hold_expires_at" doc:"Null unless the order is held"`
	PickupStartsAt     time.Time           `json:"pickup_starts_at"`
	PickupEndsAt       time.Time           `json:"pickup_ends_at"`
	CancelUntil        *time.Time          `json:"cancel_until" doc:"Until when the customer may cancel once the order is accepted"`
	PaymentUnconfirmed bool                `json:"payment_unconfirmed" doc:"The customer has probably paid, and PortOne cannot be asked. Nothing has been refunded"`
	ComplaintOpen      bool                `json:"complaint_open" doc:"While true, a no_show is not decided: do not tell the customer that they failed to come"`
	Refund             *OrderRefund        `json:"refund"`
	Timeline           []OrderChange       `json:"timeline"`
}

type orderStatus order.Status

// Schema implements huma.SchemaProvider.
func (orderStatus) Schema(schemas huma.Registry) *huma.Schema {
	return web.Enum(schemas, "OrderStatus", "", order.Statuses...)
}

type orderAction order.Action

// Schema implements huma.SchemaProvider.
func (orderAction) Schema(schemas huma.Registry) *huma.Schema {
	return web.Enum(schemas, "OrderAction", "", order.Actions...)
}

// OrderLine is some units of one product.
type OrderLine struct {
	ProductID      uuid.UUID       `json:"product_id" format:"uuid"`
	Name           string          `json:"name"`
	Quantity       int             `json:"quantity"`
	UnitPrice      money.KRW       `json:"unit_price"`
	TaxFree        bool            `json:"tax_free" doc:"As it was when the order was placed"`
	RefundedUnits  int             `json:"refunded_units"`
	RefundedAmount money.KRW       `json:"refunded_amount" doc:"What has been refunded on the line as an amount, without units"`
	Recalled       bool            `json:"recalled" doc:"The food must not be eaten. The timeline has the reason"`
	QuantityLeft   int             `json:"quantity_left" doc:"What is to be handed over: the units that are not refunded, and none of a cancelled order"`
	Allergens      []food.Allergen `json:"allergens" nullable:"true" doc:"As declared when the order was placed. Null is unknown, and empty is none"`
}

// OrderAddress is where the store was when the order was placed, or null if that is not known.
type OrderAddress struct {
	_ struct{} `nullable:"true"`
	cataloghttp.Address
}

func presentLine(line order.Line, status order.Status) OrderLine {
	shown := OrderLine{
		ProductID: line.ProductID, Name: line.Name, Quantity: line.Quantity, UnitPrice: line.UnitPrice,
		RefundedUnits: line.RefundedUnits, Allergens: line.Allergens, TaxFree: line.TaxFree, RefundedAmount: line.RefundedAmount, Recalled: line.Recalled,
	}
	if status != order.Cancelled {
		shown.QuantityLeft = line.Left()
	}
	return shown
}

// OrderRefund has running totals.
type OrderRefund struct {
	_              struct{}             `nullable:"true"`
	Status         opsview.RefundStatus `json:"status"`
	Amount         money.KRW            `json:"amount" doc:"What is to be paid back in all"`
	Refunded       money.KRW            `json:"refunded" doc:"What has been paid back so far"`
	SettledOutside money.KRW            `json:"settled_outside" doc:"The part of refunded that was sent another way, such as by bank transfer"`
}

// OrderChange is an entry of an order's timeline.
type OrderChange struct {
	At     time.Time    `json:"at"`
	Event  order.Event  `json:"event"`
	Actor  order.Actor  `json:"actor" enum:"customer,seller,operator,system"`
	Reason order.Reason `json:"reason,omitempty"`
	Note   string       `json:"note,omitempty" doc:"In the words of whoever made the change"`
	Amount money.KRW    `json:"amount,omitempty" doc:"The refund's total at that time. For overpayment_closed, what was overpaid"`
	By     *ActedBy     `json:"by,omitempty" doc:"Who acted for the store, if that is known. The customer does not get it"`
}

// ActedBy is the owner, a member or an API key.
type ActedBy struct {
	ID   uuid.UUID `json:"id" format:"uuid" doc:"The account's or the key's"`
	Kind string    `json:"kind" enum:"owner,member,api_key"`
	Name string    `json:"name" doc:"Empty for the owner, and for a member whose account is erased"`
}

func presentOrder(s ordering.View) Order {
	return Order{OrderFacts: presentOrderFacts(s), PickupCode: convert.OrNull(s.PickupCode), CanComplain: s.CanComplain, CanRate: s.CanRate}
}

// Fill implements app.Reply.
func (o *Order) Fill(s ordering.View) { *o = presentOrder(s) }

func presentOrderFacts(s ordering.View) OrderFacts {
	tax := s.Tax()
	shown := OrderFacts{
		ID: s.ID, Number: order.NumberOf(s.ID).String(), StoreID: s.Day.StoreID, StoreName: s.StoreName, BusinessDate: s.Day.Date, PaymentID: s.PaymentID,
		StorePhone: s.StorePhone, NoShowPolicy: convert.OrNull(s.NoShowPolicy), Status: orderStatus(s.Status), Total: s.Total,
		SupplyValue: tax.SupplyValue, VAT: tax.VAT, TaxFreeAmount: tax.TaxFree, PayMethod: convert.OrNull(s.Receipt.Method), ReceiptURL: convert.OrNull(s.Receipt.URL),
		Actions:  convert.Slice(s.Actions, func(action order.Action) orderAction { return orderAction(action) }),
		Lines:    convert.Slice(s.Lines, func(line order.Line) OrderLine { return presentLine(line, s.Status) }),
		PlacedAt: s.PlacedAt.UTC(), PickupStartsAt: s.PickupStartsAt.UTC(), PickupEndsAt: s.PickupEndsAt.UTC(),
		ComplaintOpen: s.Disputed(),
		HoldExpiresAt: convert.Instant(s.HoldExpiresAt), CancelUntil: convert.Instant(s.CancelUntil), PaymentUnconfirmed: s.PaymentUnconfirmed(),
		Timeline: convert.Slice(s.Timeline, func(c order.Change) OrderChange {
			return OrderChange{At: c.At.UTC(), Event: c.Event, Actor: c.Actor, Reason: c.Reason, Note: c.Note, Amount: c.Amount}
		}),
	}
	if s.StoreAddress != (store.Address{}) {
		shown.StoreAddress = &OrderAddress{Address: cataloghttp.Address(s.StoreAddress)}
	}
	if status := s.Refund.Status(); status != order.RefundNone {
		shown.Refund = &OrderRefund{Status: opsview.RefundStatus(status), Amount: s.Refund.Total, Refunded: s.Refund.Refunded + s.Refund.SettledOutside, SettledOutside: s.Refund.SettledOutside}
	}
	return shown
}

// Item is some units of a product, in a request.
type Item struct {
	ProductID uuid.UUID `json:"product_id" format:"uuid"`
	Quantity  int       `json:"quantity" minimum:"1" maximum:"99"`
}

// items keeps a list that was left out as nil.
func items(lines []Item) []order.Item {
	if lines == nil {
		return nil
	}
	return convert.Slice(lines, func(line Item) order.Item { return order.Item(line) })
}

// Reason is the body of a change that may be explained.
type Reason struct {
	Reason string `json:"reason,omitempty" doc:"Shown on the order's timeline; up to 200 characters"`
}

// OrderSearch is embedded by the inputs of order lists.
type OrderSearch struct {
	Statuses []string `query:"status,explode" doc:"Any of held, lapsed, paid, accepted, completed, cancelled and no_show"`
	Number   string   `query:"number" maxLength:"64" example:"482-139-057"`
}

func (s OrderSearch) search() ordering.Search {
	return ordering.Search{Statuses: httpapi.CommaLists[order.Status](s.Statuses), Number: s.Number}
}
