package support

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func photo(t *testing.T) api.Raw {
	t.Helper()
	var picture strings.Builder
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 64, 64))))
	return api.Raw(picture.String())
}

func TestAComplaintGoesFromTheShopToAnOperatorWhoseNotesStayInside(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	cake := shop.Sell(priced("Cake", 10_000))
	h.Refused(t, h.ErrorOf(customer.Complain(ctx, customer.Hold(cake, 1).ID, "quality", "")), http.StatusConflict, "invalid_order_state")
	order := collect(t, customer, cake, 1)
	h.Refused(t, h.ErrorOf(customer.Complain(ctx, order.ID, "other", " ")), http.StatusUnprocessableEntity, "invalid_input")

	keyed := customer.With("Idempotency-Key", "complaint")
	opened, errs := h.AtOnce(4, func(int) (api.Complaint, error) { return keyed.Complain(ctx, order.ID, "Quality", "Mouldy") })
	require.Equal(t, map[string]int{"ok": 4}, h.Tally(errs))
	complaint := opened[0]
	assert.Equal(t, slices.Repeat(opened[:1], 4), opened)
	h.Refused(t, h.ErrorOf(customer.Complain(ctx, order.ID, "missing", "")), http.StatusConflict, "complaint_open")
	h.Refused(t, h.ErrorOf(customer.Escalate(ctx, complaint, "")), http.StatusConflict, "complaint_not_answered")
	photos := w.Main("/orders/%s/complaints/%s/photos", order.ID, complaint.ID)
	_, errs = h.AtOnce(6, func(int) (any, error) {
		return nil, customer.Do(ctx, http.MethodPost, photos, photo(t), http.StatusCreated)
	})
	assert.Equal(t, map[string]int{"ok": 5, "too_many_images": 1}, h.Tally(errs))
	assert.Equal(t, bodyOf(t, customer.Client, photos+"/5"), bodyOf(t, w.Operator, w.Ops("/complaints/%s/photos/5", complaint.ID)))

	h.Must(shop.RefundUnits(ctx, shop.ID, order.ID, api.RefundRequest{Amount: 2000}))(t)
	assert.EqualValues(t, 2000, awaitComplaint(t, w, complaint.ID, "answered").Refunded)
	h.Must(shop.Answer(ctx, complaint, "It was fresh"))(t)
	h.Must(customer.Escalate(ctx, complaint, "It was green"))(t)
	assert.Contains(t, bodyOf(t, w.Operator, w.Ops("/complaints?limit=100")), "It was green")

	desk, _ := operatorWithRole(t, w, "support")
	h.Must(api.Post[api.Complaint](ctx, desk, w.Ops("/complaints/%s/notes", complaint.ID), map[string]string{"text": "Inside: third time"}))(t)
	decision := api.Decision{Outcome: "upheld", Reply: "We are sorry", Note: "Inside: phoned", Refund: api.RefundScope{Amount: 9000}}
	h.Refused(t, h.ErrorOf(desk.Decide(ctx, complaint.ID, decision)), http.StatusConflict, "refund_exceeds_order")
	decision.Refund.Amount = 3000
	for range 2 {
		decided := h.Must(desk.With("Idempotency-Key", "decision").Decide(ctx, complaint.ID, decision))(t)
		assert.Equal(t, []any{"closed", "upheld", int64(5000), 2}, []any{decided.Status, decided.Outcome, decided.Refunded, len(decided.Notes)})
	}
	h.Refused(t, h.ErrorOf(desk.Decide(ctx, complaint.ID, decision)), http.StatusConflict, "complaint_closed")

	assert.False(t, awaitRefunded(t, w, customer, order, 5000).ComplaintOpen)
	own, shops := bodyOf(t, customer.Client, w.Main("/orders/%s/complaints", order.ID)), bodyOf(t, shop.Client, w.Main("/seller/stores/%s/complaints", shop.ID))
	assert.Contains(t, own, "We are sorry")
	assert.Contains(t, shops, "Mouldy")
	assert.NotContains(t, shops, "We are sorry")
	assert.NotContains(t, own+shops+fmt.Sprint(notices(t, customer.Client), notices(t, shop.Client)), "Inside")
	assert.Subset(t, slices.Collect(maps.Keys(notices(t, customer.Client))), []string{"complaint_answered", "complaint_escalated", "complaint_decided"})
	assert.Subset(t, slices.Collect(maps.Keys(notices(t, shop.Client))), []string{"store_complaint_opened", "store_complaint_upheld"})
}

func TestAComplaintsDeadlinesAndWhatItDelays(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customers := w.OpenShop(autoAccept), w.Customers(4)
	cake := shop.Sell(priced("Cake", 10_000))
	silent, leaving, wronged, late := customers[0], customers[1], customers[2], customers[3]
	answered := h.Must(silent.Complain(ctx, collect(t, silent, cake, 1).ID, "missing", ""))(t)
	h.Must(shop.Answer(ctx, answered, "It was in the bag"))(t)
	ignored := h.Must(leaving.Complain(ctx, collect(t, leaving, cake, 1).ID, "quality", "My own words"))(t)
	require.NoError(t, leaving.Do(ctx, http.MethodPost, w.Main("/orders/%s/complaints/%s/photos", ignored.OrderID, ignored.ID), photo(t), http.StatusCreated))
	var file string
	require.NoError(t, w.SQL(devstack.MainBackend).QueryRow(ctx, "SELECT photos ->> 0 FROM complaints WHERE id = $1", ignored.ID).Scan(&file))
	assert.NotContains(t, bodyOf(t, w.Operator, w.Ops("/complaints/%s", ignored.ID)), file)
	leavingID := h.Must(leaving.Me(ctx))(t).ID
	withdraw(t, leaving.Client)
	missed, old := wronged.Buy(cake, 1), late.Buy(cake, 1)
	closed := h.Must(wronged.Complain(ctx, missed.ID, "store_closed", ""))(t)

	w.Pass(23 * time.Hour)
	assert.True(t, wronged.Await(missed, api.NoShow).ComplaintOpen)
	late.Await(old, api.NoShow)
	assert.NotContains(t, notices(t, wronged.Client), "order_missed")
	assert.Contains(t, notices(t, late.Client), "order_missed")
	awaitComplaint(t, w.World, ignored.ID, "open")
	w.Pass(time.Hour)
	awaitComplaint(t, w.World, ignored.ID, "escalated")
	assert.False(t, awaitComplaint(t, w.World, closed.ID, "escalated").CanCloseDay)

	h.Must(w.Operator.Decide(ctx, closed.ID, api.Decision{Outcome: "rejected", Reply: "It was open"}))(t)
	assert.Equal(t, []any{api.NoShow, api.Refund{}}, []any{wronged.Reload(missed).Status, wronged.Reload(missed).Refund})
	closed = h.Must(wronged.Complain(ctx, missed.ID, "store_closed", "Here is more"))(t)
	h.Must(w.Operator.Decide(ctx, closed.ID, api.Decision{Outcome: "upheld", Reply: "It was closed"}))(t)
	wronged.AwaitFullRefund(missed)

	awaitComplaint(t, w.World, answered.ID, "answered")
	w.Pass(2 * day)
	assert.Equal(t, "resolved", awaitComplaint(t, w.World, answered.ID, "closed").Outcome)
	w.Pass(day)
	h.Refused(t, h.ErrorOf(late.Complain(ctx, old.ID, "store_closed", "")), http.StatusConflict, "complaint_window_passed")

	w.Pass(14 * day)
	w.AwaitCount(devstack.MainBackend, 1, "orders WHERE store_id = $1", shop.ID)
	w.AwaitCount(devstack.MainBackend, 1, "statement_lines WHERE store_id = $1 AND week IS NULL", shop.ID)
	assert.Equal(t, "My own words", awaitComplaint(t, w.World, ignored.ID, "escalated").Text)
	h.Must(w.Operator.Decide(ctx, ignored.ID, api.Decision{Outcome: "rejected", Reply: "A reply", Note: "A note"}))(t)
	w.AwaitCount(devstack.MainBackend, 1, "accounts WHERE id = $1 AND erased_at IS NOT NULL", leavingID)
	erased := awaitComplaint(t, w.World, ignored.ID, "closed")
	assert.Equal(t, []any{"", "", 0, 0}, []any{erased.Text, erased.Reply, erased.Photos, len(erased.Notes)})
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, http.StatusNotFound, h.Must(w.Send(ctx, http.MethodGet, w.Main("/images/%s", file), nil))(c).Status)
	})
	w.Pass(7 * day)
	w.AwaitCount(devstack.MainBackend, 0, "statement_lines WHERE store_id = $1 AND week IS NULL", shop.ID)
}

func TestOneActionRefundsADayOnWhichTheStoreNeverOpened(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	customers := w.Customers(3)
	// report has each customer buy, and the first two complain.
	report := func(item h.Item, meanwhile func(last api.Order)) (orders []api.Order, reports []api.Complaint) {
		for _, customer := range customers {
			orders = append(orders, customer.Buy(item, 1))
		}
		meanwhile(orders[2])
		for i, customer := range customers[:2] {
			reports = append(reports, h.Must(customer.Complain(ctx, orders[i].ID, "store_closed", ""))(t))
		}
		return orders, reports
	}
	closeDay := func(id string) error {
		return w.Operator.Do(ctx, http.MethodPost, w.Ops("/complaints/%s/close-day", id), map[string]string{"reply": "It never opened"}, http.StatusOK)
	}

	open := w.OpenShop(autoAccept).Sell(h.Bread(3))
	_, doubted := report(open, func(last api.Order) { h.Must(open.Shop.Redeem(ctx, open.Shop.ID, last.PickupCode))(t) })
	assert.False(t, awaitComplaint(t, w.World, doubted[1].ID, "open").CanCloseDay)
	h.Refused(t, closeDay(doubted[1].ID), http.StatusConflict, "day_not_closable")

	for _, afterClosingTime := range []bool{false, true} {
		bread := w.OpenShop(autoAccept).Sell(h.Bread(5))
		orders, reports := report(bread, func(last api.Order) {
			if afterClosingTime {
				w.Pass(8 * time.Hour)
				customers[2].Await(last, api.NoShow)
			}
		})
		require.True(t, awaitComplaint(t, w.World, reports[0].ID, "escalated").CanCloseDay)
		require.NoError(t, errors.Join(closeDay(reports[1].ID), closeDay(reports[1].ID)))

		for i, customer := range customers {
			customer.AwaitFullRefund(orders[i])
		}
		upheld := awaitComplaint(t, w.World, reports[0].ID, "closed")
		assert.Equal(t, []any{"upheld", orders[0].Total}, []any{upheld.Outcome, upheld.Refunded})
		assert.Equal(t, h.Units{Quantity: 2}, bread.Units())
		assert.Len(t, notices(t, bread.Shop.Client)["store_found_closed"], 1)
		h.Refused(t, bread.Shop.Do(ctx, http.MethodPost, w.Main("/seller/stores/%s/reopen", bread.Shop.ID), nil, http.StatusOK), http.StatusConflict, "business_day_over")
	}
}
