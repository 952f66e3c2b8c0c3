package ordering_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/page"
)

var regular = account.Profile{Nickname: "regular"}

func (r *rig) hasProfile(state order.State) {
	r.profiles.EXPECT().Of(apptest.OutsideTx, []uuid.UUID{state.CustomerID}).Return(map[uuid.UUID]account.Profile{state.CustomerID: regular}, nil).AnyTimes()
}

func lastNote(state order.State) string { return state.Timeline[len(state.Timeline)-1].Note }

func TestASellerSeesAProfileOnlyFromPaymentAndNeverThePickupCode(t *testing.T) {
	r := newRig(t)
	held, paid := r.find(fixture.Held(t, r.in, 1, r.bread)), r.find(r.paid(t))
	r.hasProfile(paid)
	waiting := orderingports.OrderFilter{StoreID: r.storeID, Statuses: order.UncollectedStatuses, RefundStatuses: []order.RefundStatus{}}
	r.orders.EXPECT().List(apptest.Any, waiting, nil, apptest.Any).Return([]order.State{held, paid}, nil)
	r.days.EXPECT().Latest(apptest.Any, r.storeID).Return(r.in.StoreDay, nil)
	r.offers.EXPECT().ListOfDay(apptest.Any, r.in.StoreDay.ID()).Return([]stock.Offer{r.bread}, nil)

	board := apptest.Must(r.Fulfilment.Dashboard(t.Context(), apptest.Seller, r.storeID))(t)

	require.NotEmpty(t, paid.PickupCode)
	paid.PickupCode = ""
	assert.Equal(t, []ordering.View{
		{State: held, Actions: []order.Action{}},
		{State: paid, Actions: []order.Action{"accept", "redeem", "cancel", "refund"}, People: ordering.People{Profile: &regular}},
	}, board.OpenOrders.Items)
	assert.Equal(t, board.OpenOrders.Items[1], apptest.Must(r.Fulfilment.Get(t.Context(), apptest.Seller, r.storeID, paid.ID))(t))
}

func TestAnOrderIsNotFoundThroughTheSellersOtherStore(t *testing.T) {
	r, ctx, other := newRig(t), t.Context(), uuid.New()
	paid := r.find(r.paid(t))

	for _, err := range []error{
		apptest.ErrorOf(r.Fulfilment.Get(ctx, apptest.Seller, other, paid.ID)), apptest.ErrorOf(r.Fulfilment.Accept(ctx, apptest.Seller, other, paid.ID, "")),
		apptest.ErrorOf(r.Fulfilment.Cancel(ctx, apptest.Seller, other, paid.ID, "", false)), apptest.ErrorOf(r.Fulfilment.Refund(ctx, apptest.Seller, other, paid.ID, ordering.RefundRequest{})),
	} {
		assert.ErrorIs(t, err, order.ErrNotFound)
	}
}

func TestNoNoteIsStoredOnTheOrderOfAnErasedCustomer(t *testing.T) {
	for erased, want := range map[bool]string{false: "Call 010-0000-0000", true: ""} {
		r := newRig(t)
		o := r.paid(t)
		r.hasProfile(r.find(o))
		r.in.CustomerErased = erased
		r.expectLocks(o)
		r.orders.EXPECT().Save(apptest.InTx, gomock.Cond(func(saved order.State) bool { return saved.Status == order.Accepted && lastNote(saved) == want }))
		r.subscriber.EXPECT().OrderChanged(apptest.InTx, apptest.Any)

		apptest.Must(r.Fulfilment.Accept(t.Context(), apptest.Seller, r.storeID, o.State().ID, "Call 010-0000-0000"))(t)
	}
}

func TestACodeIsRedeemedAsPeopleTypeIt(t *testing.T) {
	r := newRig(t)
	o := r.paid(t)
	require.NoError(t, o.Accept("", fixture.Noon))
	o.Flush()
	r.hasProfile(o.State())
	r.orders.EXPECT().GetByPickupCode(apptest.Any, r.storeID, o.State().PickupCode).Return(o.State(), nil)
	r.expectChange(o)

	typed := " " + strings.ToLower(string(o.State().PickupCode))
	request, redeemed := apptest.Unkeyed[ordering.View]()
	assert.NotNil(t, apptest.Must(r.Fulfilment.Redeem(t.Context(), apptest.Seller, r.storeID, typed, request))(t))
	assert.Equal(t, order.Completed, redeemed.Status)
	assert.Nil(t, redeemed.Profile, "a reply is stored, and so has no profile")
}

func TestASellersCancellationReturnsUnitsOnlyWithRestock(t *testing.T) {
	for restock, quantity := range map[bool]int{true: 0, false: -2} {
		r := newRig(t)
		o := r.paid(t)
		r.hasProfile(r.find(o))
		r.offers.EXPECT().Move(apptest.InTx, apptest.Any, []stock.Move{{ProductID: r.bread.ProductID, Quantity: quantity, Sold: -2}})
		r.expectChange(o)

		assert.Equal(t, order.Cancelled, apptest.Must(r.Fulfilment.Cancel(t.Context(), apptest.Seller, r.storeID, o.State().ID, "", restock))(t).Status)
	}
}

func refundOfOne(r *rig, reply *apptest.Reply[ordering.View]) ordering.RefundRequest {
	return ordering.RefundRequest{Request: app.Request[ordering.View]{Reply: reply}, RefundTerms: order.RefundTerms{
		Items: []order.Item{{ProductID: r.bread.ProductID, Quantity: 1}}, Note: "stale",
	}}
}

func TestARefundsReplyHasNoPickupCodeAndTheProfileComesApart(t *testing.T) {
	r := newRig(t)
	o := r.paid(t)
	r.hasProfile(r.find(o))
	r.expectChange(o)
	var reply apptest.Reply[ordering.View]

	assert.Equal(t, &regular, apptest.Must(r.Fulfilment.Refund(t.Context(), apptest.Seller, r.storeID, o.State().ID, refundOfOne(r, &reply)))(t).Profile)

	assert.EqualValues(t, 1000, reply.Result.Refund.Total)
	assert.Empty(t, reply.Result.PickupCode)
}

func TestAnOperatorSeesAContactOnlyWhileMoneyIsOwed(t *testing.T) {
	r, contact := newRig(t), account.Contact{Email: "a@example.com"}
	paid, owed := r.find(r.paid(t)), r.find(r.refundFailed(t))
	r.hasProfile(paid)
	r.hasProfile(owed)
	r.profiles.EXPECT().Contact(apptest.Any, owed.CustomerID).Return(contact, nil)

	byID := apptest.Must(r.Support.Find(t.Context(), apptest.Operator, paid.ID.String(), true))(t)
	assert.Equal(t, []any{&regular, account.Contact{}, order.PickupCode("")}, []any{byID.Profile, byID.Contact, byID.PickupCode})
	r.contactLog.EXPECT().NoteContactViews(apptest.Any, apptest.Operator.Name, []uuid.UUID{owed.CustomerID})
	assert.Equal(t, contact, apptest.Must(r.Support.Find(t.Context(), apptest.Operator, strings.ToLower(owed.PaymentID), true))(t).Contact)
}

func TestAnOperatorListsAStoresOrdersAndIsToldOfASharedNumber(t *testing.T) {
	r := newRig(t)
	held := fixture.Held(t, r.in, 1, r.bread)
	number := order.NumberOf(held.State().ID)
	r.orders.EXPECT().IDsOfNumber(apptest.Any, number).Return([]uuid.UUID{held.State().ID, uuid.Max}, nil).Times(2)
	r.orders.EXPECT().List(apptest.Any, gomock.Cond(func(f orderingports.OrderFilter) bool { return f.StoreID == r.storeID && len(f.IDs) == 2 }), nil, apptest.Any)

	apptest.Must(r.Support.List(t.Context(), apptest.Operator, orderingports.OrderFilter{StoreID: r.storeID},
		ordering.Search{Statuses: []order.Status{order.Held}, Number: number.String()}, true, page.Request{Limit: 5}))(t)
	assert.ErrorContains(t, apptest.ErrorOf(r.Support.Find(t.Context(), apptest.Operator, number.String(), true)), uuid.Max.String())
}

func TestAnErasedStoresOrderIsRefundedWithoutANoteWhileItsSecretLasts(t *testing.T) {
	r := newRig(t)
	o := r.paid(t)
	paid := r.find(o)
	r.hasProfile(paid)
	var reply apptest.Reply[ordering.View]
	r.erasure.EXPECT().Erased(apptest.Any, paid.CustomerID, r.storeID).Return(false, true, nil).Times(2)

	r.paymentInfo.EXPECT().HasPaymentInfo(apptest.OutsideTx, r.storeID).Return(true, nil)
	r.expectChange(o)
	apptest.Must(r.Support.Refund(t.Context(), apptest.Operator, paid.PaymentID, refundOfOne(r, &reply), true))(t)
	assert.EqualValues(t, 1000, reply.Result.Refund.Total)
	assert.Empty(t, lastNote(reply.Result.State))

	r.paymentInfo.EXPECT().HasPaymentInfo(apptest.OutsideTx, r.storeID)
	assert.ErrorIs(t, apptest.ErrorOf(r.Support.Refund(t.Context(), apptest.Operator, paid.PaymentID, refundOfOne(r, &reply), true)), store.ErrErased)
}
