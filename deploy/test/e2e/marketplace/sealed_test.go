package marketplace

import (
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestErasureSealsABuyersRecordsForAnAdministratorUntilTheirTermEnds(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Reconfigure(devstack.Settings{"SEAL_ORDERS_FOR": "120h", "SEAL_COMPLAINTS_FOR": "72h"})
	const phone = "010-7345-9185"
	shop, buyer, browser, complained := w.OpenShop(), w.Customer(), w.Customer(), unique()
	bread, own, neverBought := shop.Sell(h.Bread(5)), me(t, buyer.Client), me(t, browser.Client)
	put(t, buyer.Client, "/me/profile", profile{Phone: phone}, http.StatusOK)
	bought, unpaid := collect(t, buyer, bread, 1), buyer.Hold(bread, 1)
	complaint := h.Must(buyer.Complain(ctx, bought.ID, "quality", complained))(t)
	h.Must(shop.Answer(ctx, complaint, "Sorry"))(t)
	h.Must(buyer.Resolve(ctx, complaint))(t)
	browser.Hold(bread, 1)
	h.Must(withdraw(t, buyer.Client))(t)
	h.Must(withdraw(t, browser.Client))(t)
	address := w.Ops("/accounts/%s/sealed-records/open", own.ID)
	open := func() map[string]string {
		byKind := map[string]string{}
		for _, record := range h.Must(api.Post[api.Page[struct {
			Kind    string
			Entries json.RawMessage
		}]](ctx, w.Operator, address, nil))(t).Items {
			byKind[record.Kind] = string(record.Entries)
		}
		return byKind
	}
	assert.Empty(t, open(), "nothing is sealed while the account can come back")

	// Erasure keeps the contact of a buyer with an unfinished order for a while, so the holds end first.
	w.Pass(day)
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE customer_id = ANY ($1) AND due_at IS NOT NULL", []string{own.ID, neverBought.ID})
	w.Pass(week - day + time.Minute)
	w.AwaitCount(devstack.MainBackend, 2, "accounts WHERE id = ANY ($1) AND erased_at IS NOT NULL", []string{own.ID, neverBought.ID})
	awaitErased(t, w, own.Email, phone, complained)
	w.AwaitCount(devstack.MainBackend, 0, "sealed_records WHERE account_id = $1", neverBought.ID)
	records := open()
	assert.JSONEq(t, `[{"nickname": "", "email": "`+own.Email+`", "phone": "`+phone+`"}]`, records["contact"])
	assert.Contains(t, records["complaints"], complained)
	assert.Contains(t, records["orders"], bought.PaymentID)
	assert.NotContains(t, records["orders"], unpaid.ID)
	for _, role := range []string{"support", "finance"} {
		other := w.As(h.Must(w.Operator.AddOperator(ctx, unique(), role))(t).Token)
		h.Refused(t, other.Do(ctx, http.MethodPost, address, nil, http.StatusOK), http.StatusForbidden, "wrong_role")
	}
	w.AwaitCount(devstack.MainBackend, 2, "operator_actions WHERE action LIKE $1 AND outcome = 'done'", "%"+own.ID+"/sealed-records/open")

	w.Pass(3*day + time.Minute)
	w.AwaitCount(devstack.MainBackend, 2, "sealed_records WHERE account_id = $1", own.ID)
	delete(records, "complaints")
	assert.Equal(t, records, open())

	w.Pass(2 * day)
	w.AwaitCount(devstack.MainBackend, 0, "sealed_records WHERE account_id = $1", own.ID)
	assert.Empty(t, open())
}
