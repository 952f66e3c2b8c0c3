package ordering_test

import (
	"crypto/sha256"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/orderingports"
)

func (r *rig) place(t *testing.T, key string, units int) (order.State, error) {
	var reply apptest.Reply[ordering.View]
	items := []order.Item{{ProductID: r.bread.ProductID, Quantity: units}}
	err := r.Purchases.Place(t.Context(), apptest.Customer, ordering.Wish{StoreID: r.storeID, Items: items}, app.Request[ordering.View]{Key: key, Reply: &reply})
	return reply.Result.State, err
}

func (r *rig) expectPlacing() {
	gomock.InOrder(
		r.gate.EXPECT().Short(apptest.OutsideTx, r.storeID, apptest.Any, fixture.Noon),
		r.days.EXPECT().LockLatestShared(apptest.InTx, r.storeID).Return(r.in.StoreDay, nil),
		r.accounts.EXPECT().LockSignedIn(apptest.InTx, apptest.Customer.AccountID, apptest.Customer.Login),
		r.orders.EXPECT().Others(apptest.InTx, apptest.Any),
		r.offers.EXPECT().Find(apptest.InTx, store.DayID{StoreID: r.storeID}, []uuid.UUID{r.bread.ProductID}).Return([]stock.Offer{r.bread}, nil),
	)
}

func TestPlacingTakesTheUnitsLast(t *testing.T) {
	r := newRig(t)
	r.expectPlacing()
	gomock.InOrder(
		r.orders.EXPECT().Add(apptest.InTx, withStatus(order.Held)),
		r.subscriber.EXPECT().OrderChanged(apptest.InTx, apptest.Any),
		r.offers.EXPECT().Move(apptest.InTx, r.in.StoreDay.ID(), []stock.Move{{ProductID: r.bread.ProductID, Held: 2}}),
	)

	placed := apptest.Must(r.place(t, "", 2))(t)

	assert.EqualValues(t, 2000, placed.Total)
	assert.Regexp(t, "^LCTEST2[A-Z2-7]{17}$", placed.PaymentID)
}

func TestLosingTheLastUnitInTheDatabaseCountsAsDemand(t *testing.T) {
	r := newRig(t)
	r.expectPlacing()
	r.orders.EXPECT().Add(apptest.InTx, apptest.Any)
	r.subscriber.EXPECT().OrderChanged(apptest.InTx, apptest.Any)
	r.offers.EXPECT().Move(apptest.InTx, apptest.Any, apptest.Any).Return(nil, stock.ErrSoldOut)
	r.refusals.EXPECT().CountRefusals(apptest.OutsideTx, r.storeID, []uuid.UUID{r.bread.ProductID}, fixture.Noon)

	assert.ErrorIs(t, apptest.ErrorOf(r.place(t, "", 1)), stock.ErrSoldOut)
}

func TestARefusalRenewsTheFigureThatRefusesTheNextCustomerWithoutTheDatabase(t *testing.T) {
	r := newRig(t)
	r.bread.Quantity = 0
	r.refusals.EXPECT().CountRefusals(apptest.Any, apptest.Any, apptest.Any, apptest.Any).Times(2)
	r.expectPlacing()
	r.gate.EXPECT().Observe(r.in.StoreDay.Day, []stock.Level{r.bread.Level})
	assert.ErrorIs(t, apptest.ErrorOf(r.place(t, "", 1)), stock.ErrSoldOut)

	r.gate.EXPECT().Short(apptest.OutsideTx, r.storeID, apptest.Any, apptest.Any).Return([]uuid.UUID{r.bread.ProductID})
	assert.ErrorIs(t, apptest.ErrorOf(r.place(t, "", 1)), stock.ErrSoldOut)
}

func TestTheOrderThatTookTheLastUnitIsRepeatedOnlyToALiveLogin(t *testing.T) {
	r, digest := newRig(t), sha256.Sum256([]byte(`["placeOrder",null]`))
	r.gate.EXPECT().Short(apptest.Any, apptest.Any, apptest.Any, apptest.Any).Return([]uuid.UUID{r.bread.ProductID}).Times(2)
	r.keys.EXPECT().Find(apptest.Any, apptest.Any, apptest.Any).Return(ports.Success{RequestDigest: digest[:], Answer: []byte(`{"Result":{"Total":7}}`)}, true, nil).Times(2)

	r.logins.EXPECT().Holder(apptest.Any, apptest.Customer.AccountID, apptest.Customer.Login)
	assert.EqualValues(t, 7, apptest.Must(r.place(t, "key", 1))(t).Total)

	r.logins.EXPECT().Holder(apptest.Any, apptest.Customer.AccountID, apptest.Customer.Login).Return(account.State{EraseAt: fixture.Noon}, nil)
	assert.ErrorIs(t, apptest.ErrorOf(r.place(t, "key", 1)), account.ErrInactive)
}

func TestCancellingAPaidOrderStoresItsLedgerThenTellsSubscribersThenMovesStock(t *testing.T) {
	r := newRig(t)
	o := r.paid(t)
	paid := r.find(o)
	r.expectLocks(o)
	gomock.InOrder(
		r.orders.EXPECT().Save(apptest.InTx, withStatus(order.Cancelled)),
		r.ledger.EXPECT().Tally(apptest.InTx, paid.Ref, paid.Day.Date, ledger.Tally{Owed: 2000}),
		r.ledger.EXPECT().Append(apptest.InTx, gomock.Len(1)).Return([]ledger.Entry{{ID: 7}}, nil),
		r.subscriber.EXPECT().OrderChanged(apptest.InTx, gomock.Cond(func(c orderingports.OrderChange) bool {
			return c.Effects.Ledger[0].ID == 7 && c.Effects.RequestsRefund && c.Order.Refund.Total == 2000
		})),
		r.offers.EXPECT().Move(apptest.InTx, paid.Day, []stock.Move{{ProductID: r.bread.ProductID, Sold: -2}}),
	)

	assert.ErrorIs(t, apptest.ErrorOf(r.Purchases.Cancel(t.Context(), apptest.Customer, paid.ID, "")), order.ErrNotFound, "it is another customer's")
	assert.NoError(t, apptest.ErrorOf(r.Purchases.Cancel(t.Context(), buyerOf(paid), paid.ID, "")))
}

func TestASubscribersErrorStopsTheChange(t *testing.T) {
	r := newRig(t)
	o := fixture.Held(t, r.in, 1, r.bread)
	held := r.find(o)
	r.expectLocks(o)
	r.orders.EXPECT().Save(apptest.InTx, apptest.Any)
	r.subscriber.EXPECT().OrderChanged(apptest.InTx, apptest.Any).Return(apptest.ErrDown)

	assert.ErrorIs(t, apptest.ErrorOf(r.Purchases.Cancel(t.Context(), buyerOf(held), held.ID, "")), apptest.ErrDown)
}

func TestCheckingOutExtendsOnlyOnesOwnHoldAndNeverAsksTheArchive(t *testing.T) {
	r, unknown := newRig(t), uuid.New()
	o := fixture.Held(t, r.in, 1, r.bread)
	held := r.find(o)
	r.orders.EXPECT().Get(apptest.Any, unknown).Return(order.State{}, order.ErrNotFound)
	assert.ErrorIs(t, apptest.ErrorOf(r.Purchases.CheckOut(t.Context(), apptest.Customer, unknown)), order.ErrNotFound)
	assert.ErrorIs(t, apptest.ErrorOf(r.Purchases.CheckOut(t.Context(), apptest.Customer, held.ID)), order.ErrNotFound)

	r.expectChange(o)
	assert.Equal(t, fixture.Noon.Add(10*time.Minute), apptest.Must(r.Purchases.CheckOut(t.Context(), buyerOf(held), held.ID))(t).HoldExpiresAt)
}

func TestOnlyTheBuyerOfAPaidOrderGetsAPickupCode(t *testing.T) {
	r := newRig(t)
	held, paid := r.find(fixture.Held(t, r.in, 1, r.bread)), r.find(r.paid(t))

	assert.Equal(t, paid, apptest.Must(r.Purchases.Get(t.Context(), buyerOf(paid), paid.ID))(t).State)
	assert.Equal(t, paid.PickupCode, apptest.Must(r.Purchases.PickupCode(t.Context(), buyerOf(paid), paid.ID))(t))
	assert.ErrorIs(t, apptest.ErrorOf(r.Purchases.PickupCode(t.Context(), buyerOf(held), held.ID)), order.ErrInvalidState)
	assert.ErrorIs(t, apptest.ErrorOf(r.Purchases.PickupCode(t.Context(), buyerOf(held), paid.ID)), order.ErrNotFound)
}
