package order

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
)

// Availability is what decides whether a customer can take units.
type Availability struct {
	Offers []stock.Offer
	// Others are the customer's other orders: all that are held, and all of the business day.
	Others []State
}

// CheckMayOrder says why the customer may not order at the store now.
func (in Conditions) CheckMayOrder() error {
	switch {
	case !in.CustomerActive:
		return account.ErrInactive
	case in.CustomerBlocked:
		return account.ErrBlocked
	case in.ConsentDue:
		return account.ErrConsentDue
	}
	return in.StoreDay.CheckTakesOrders(in.Now)
}

// Place returns a new order that holds the basket's units.
func Place(id, customerID uuid.UUID, basket Basket, availability Availability, in Conditions) (*Order, error) {
	if err := in.CheckMayOrder(); err != nil {
		return nil, err
	}
	o := &Order{state: State{
		Ref:            Ref{ID: id, Day: in.StoreDay.ID(), CustomerID: customerID},
		PaymentID:      in.PaymentMark.newID(),
		StoreName:      in.StoreDay.StoreName,
		StorePhone:     in.StoreDay.StorePhone,
		StoreAddress:   in.StoreDay.StoreAddress,
		NoShowPolicy:   in.StoreDay.Policy.NoShow,
		PlacedAt:       in.Now,
		PickupStartsAt: in.StoreDay.PickupStartsAt,
		PickupEndsAt:   in.StoreDay.PickupEndsAt,
		ClosesAt:       in.StoreDay.ClosesAt,
	}}
	for _, item := range basket.items {
		offer, found := availability.offerOf(item.ProductID)
		if !found {
			return nil, food.ErrNotFound
		}
		price := offer.Product.PriceAt(in.Now, in.StoreDay.PickupEndsAt)
		o.state.Lines = append(o.state.Lines, Line{
			ProductID: item.ProductID, Name: offer.Product.Name, Quantity: item.Quantity, UnitPrice: price,
			Allergens: offer.Product.Allergens, TaxFree: offer.Product.TaxFree,
		})
		o.state.Total += price.Times(item.Quantity)
	}
	o.state.Fee = in.StoreDay.Commission.FeeOn(o.state.Total)
	if err := o.checkNewHold(availability, in); err != nil {
		return nil, err
	}
	if basket.expectedTotal != nil && o.state.Total > *basket.expectedTotal {
		return nil, ErrPriceChanged
	}
	o.become(Held, EventPlaced, Cause{Actor: ByCustomer}, in.Now)
	o.holdFor(in.Rules.Hold, in)
	return o, nil
}

// NeedsAvailability reports whether CheckOut and Capture would have to take the units again.
func (o *Order) NeedsAvailability() bool { return o.state.Status == Lapsed }

// CheckOut extends the hold for a payment, or takes the units again if it has lapsed.
func (o *Order) CheckOut(availability Availability, in Conditions) error {
	switch {
	case !in.StoreDay.Selling(in.Now) && !o.state.BecameSale():
		return store.ErrClosed
	case !o.payable(in.Rules, in.Now):
		return ErrInvalidState
	case len(o.recalledProducts()) > 0:
		return stock.Shortage(o.recalledProducts())
	case o.state.Status == Lapsed && in.CustomerBlocked:
		return ErrInvalidState
	}
	if o.state.Status == Lapsed {
		if err := o.checkNewHold(availability, in); err != nil {
			return err
		}
	}
	if o.state.Status == Lapsed || o.state.Checkouts == 0 {
		o.become(Held, EventCheckedOut, Cause{Actor: ByCustomer}, in.Now)
	}
	o.state.Checkouts++
	o.holdFor(in.Rules.CheckoutHold, in)
	return nil
}

// Lapse ends the hold of a checkout that went wrong some time ago. News of an earlier checkout changes nothing.
// A decline only shortens the hold: closing the payment window looks the same, and the customer may try another card.
func (o *Order) Lapse(checkout int, reason Reason, age time.Duration, in Conditions) {
	switch {
	case o.state.Status != Held || checkout != o.state.Checkouts:
	case reason != PaymentDeclined:
		o.become(Lapsed, EventLapsed, system(reason), in.Now)
	case !o.state.Declined:
		o.state.HoldExpiresAt = earliest(o.state.HoldExpiresAt, in.Now.Add(max(0, in.Rules.DeclinedHold-age)))
		o.state.Declined, o.pending.changed = true, true
	}
}

func (s State) lapseReason() Reason {
	if s.Declined {
		return PaymentDeclined
	}
	return HoldExpired
}

func (o *Order) holdFor(duration time.Duration, in Conditions) {
	o.state.HoldExpiresAt = earliest(in.Now.Add(duration), o.lastHoldEnd(in.Rules))
	o.state.Declined, o.pending.changed = false, true
}

func (o *Order) payable(rules Rules, now time.Time) bool {
	return o.state.Status.Unpaid() && now.Before(o.lastHoldEnd(rules))
}

func (o *Order) lastHoldEnd(rules Rules) time.Time {
	return earliest(o.state.PlacedAt.Add(rules.LongestHold), o.state.PickupEndsAt)
}

func (o *Order) checkNewHold(availability Availability, in Conditions) error {
	if err := o.checkUnits(o.state.Lines, availability, in.Now); err != nil {
		return err
	}
	holds := 0
	for _, other := range availability.Others {
		holds += count(other.holdsAt(in.Now))
	}
	if holds >= in.Rules.MaxHolds {
		return ErrTooManyHolds
	}
	if o.heldUnpaid(availability.Others, in.Now) >= in.Rules.MaxUnpaid {
		return errHeldTooLong
	}
	return nil
}

func (o *Order) checkUnits(lines []Line, availability Availability, now time.Time) error {
	var short []uuid.UUID
	var overLimit error
	for _, line := range lines {
		offer, found := availability.offerOf(line.ProductID)
		if !found || offer.Available() < line.Quantity {
			short = append(short, line.ProductID)
		}
		limit := offer.Product.MaxPerCustomer
		if limit != nil && availability.taken(o.state.Day, line.ProductID, now)+line.Quantity > *limit {
			overLimit = ErrPurchaseLimit
		}
	}
	return cmp.Or(stock.Shortage(short), overLimit)
}

// holdsAt leaves out a hold that has run out: if it is paid after all, it is checked afresh.
func (s State) holdsAt(now time.Time) bool {
	return s.Status == Held && now.Before(s.HoldExpiresAt)
}

func (s Availability) offerOf(productID uuid.UUID) (stock.Offer, bool) {
	i := slices.IndexFunc(s.Offers, func(offer stock.Offer) bool { return offer.ProductID == productID })
	if i < 0 || s.Offers[i].Product.Retired() {
		return stock.Offer{}, false
	}
	return s.Offers[i], true
}

func (s Availability) taken(day store.DayID, productID uuid.UUID, now time.Time) int {
	units := 0
	for _, other := range s.Others {
		for _, line := range other.Lines {
			if other.Day == day && line.ProductID == productID && (other.holdsAt(now) || other.Status.Sold()) {
				units += line.Left()
			}
		}
	}
	return units
}

func earliest(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}
