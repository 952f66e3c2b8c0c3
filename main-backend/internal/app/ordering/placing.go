package ordering

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
)

// Wish is what a customer asks of one store.
type Wish struct {
	StoreID uuid.UUID
	Items   []order.Item
	// ExpectedTotal is what they were shown, or nil.
	ExpectedTotal *money.KRW
}

// Place holds all of the items for the customer, or none.
func (s *Purchases) Place(ctx context.Context, actor access.Actor, wish Wish, request app.Request[View]) error {
	if err := actor.Check(access.Buy); err != nil {
		return err
	}
	basket, err := order.NewBasket(wish.Items)
	if err != nil {
		return err
	}
	storeID, basket, request := wish.StoreID, basket.Expecting(wish.ExpectedTotal), request.For(actor, "placeOrder")

	var loginChecked bool
	if refusal := s.rejectIfSoldOut(ctx, storeID, basket); refusal != nil {
		err = app.Replay(ctx, s.Idempotency, request, refusal) // The first request with this key may have taken the last unit.
	} else {
		for err = order.ErrNumberTaken; errors.Is(err, order.ErrNumberTaken); { // Each attempt draws a new id.
			err = app.Once(ctx, s.Idempotency, request, func(ctx context.Context) (View, error) {
				loginChecked = true
				state, err := s.hold(ctx, actor, storeID, basket)
				return s.Viewer.withoutProfile(actor.Role, state), err
			})
		}
	}
	// A stored reply is not shown to a login that has ended. A login that erasure has ended gets another error code.
	if err == nil && !loginChecked || errors.Is(err, account.ErrSignedOut) {
		_, refusal := s.SignIn.Authenticate(ctx, actor)
		err = cmp.Or(refusal, err)
	}
	if errors.Is(err, stock.ErrSoldOut) {
		s.countRefusal(ctx, storeID, basket, err)
	}
	return err
}

// rejectIfSoldOut refuses a basket that is known to be sold out, without asking the database.
func (s *Purchases) rejectIfSoldOut(ctx context.Context, storeID uuid.UUID, basket order.Basket) error {
	return stock.Shortage(s.Gate.Short(ctx, storeID, basket.Items(), s.Clock.Now()))
}

// hold checks the login in the statement that locks the customer, so that the check costs no query of its own.
func (s *Purchases) hold(ctx context.Context, actor access.Actor, storeID uuid.UUID, basket order.Basket) (order.State, error) {
	return s.Updater.Create(ctx, actor, storeID, basket.ProductIDs(), func(ctx context.Context, found order.Availability, in order.Conditions) (_ *order.Order, err error) {
		if in.PaymentMark, err = s.Installation.PaymentMark(ctx); err != nil {
			return nil, err
		}
		// The offers are not locked yet: storing the order takes the units only if they are still there.
		o, err := order.Place(uuid.Must(uuid.NewV7()), actor.AccountID, basket, found, in)
		if errors.Is(err, stock.ErrSoldOut) {
			s.Gate.Observe(in.StoreDay.Day, stock.Levels(found.Offers))
		}
		return o, err
	})
}

// countRefusal counts the products that were short. An order that lost at the last moment counts for all its products.
func (s *Purchases) countRefusal(ctx context.Context, storeID uuid.UUID, basket order.Basket, refusal error) {
	productIDs := basket.ProductIDs()
	if shortage, known := errors.AsType[*stock.ShortageError](refusal); known {
		productIDs = shortage.ProductIDs
	}
	s.Refusals.CountRefusals(ctx, storeID, productIDs, s.Clock.Now())
}
