package support

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// draft is a new store with the payment info.
func draft(t *testing.T, seller api.Client, details api.Store, merchant api.Merchant) api.Store {
	t.Helper()
	created := h.Must(seller.CreateStore(t.Context(), details))(t)
	require.NoError(t, seller.SetPaymentInfo(t.Context(), created.ID, merchant))
	return created
}

func TestWithReviewsOnCustomersSeeOnlyWhatAnOperatorHasApproved(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	earlier := w.OpenShop()
	w.Reconfigure(devstack.Settings{"STORE_REVIEW": "true"})
	require.NoError(t, earlier.Do(ctx, http.MethodPost, w.Main("/seller/stores/%s/unpublish", earlier.ID), nil, http.StatusOK))
	assert.Equal(t, "published", h.Must(earlier.Publish(ctx, earlier.ID))(t).Status)

	seller := w.Seller()
	store := draft(t, seller, w.StoreDetails(), h.Must(w.NewMerchant(ctx))(t))
	edit := func(name, number string) (api.Store, error) {
		store.Name, store.Registration = name, api.SampleRegistration
		store.Registration.Number = number
		return api.Call[api.Store](ctx, seller, http.MethodPut, w.Main("/seller/stores/%s", store.ID), store, http.StatusOK)
	}
	decide := func(operator api.Client, verb string, body any) (api.Store, error) {
		return api.Post[api.Store](ctx, operator, w.Ops("/stores/%s/%s", store.ID, verb), body)
	}
	h.Refused(t, h.ErrorOf(seller.Publish(ctx, store.ID)), http.StatusUnprocessableEntity, "invalid_input")
	h.Must(edit("Famous Chain", "123-45-67890"))(t)
	assert.ErrorContains(t, h.ErrorOf(seller.Publish(ctx, store.ID)), "check digit")
	h.Must(edit("Famous Chain", "123-45-67891"))(t)
	h.Refused(t, h.ErrorOf(decide(w.Operator, "approve", nil)), http.StatusConflict, "store_not_in_review")
	waiting := h.Must(seller.Publish(ctx, store.ID))(t)
	assert.Equal(t, [2]string{"draft", "pending"}, [2]string{waiting.Status, waiting.Review.Status})
	h.Refused(t, h.ErrorOf(w.Store(ctx, store.ID)), http.StatusNotFound, "not_found")
	assert.Contains(t, bodyOf(t, w.Operator, w.Ops("/stores?review=pending")), store.ID)

	assert.Equal(t, "Not that chain", h.Must(decide(w.Operator, "reject", map[string]string{"reason": "Not that chain"}))(t).Review.Reason)
	seen := h.Must(seller.Publish(ctx, store.ID))(t).Etag
	latest := h.Must(edit("Own Bakery", "123-45-67891"))(t).Etag
	h.Refused(t, h.ErrorOf(decide(w.Operator.With("If-Match", seen), "approve", nil)), http.StatusPreconditionFailed, "")
	h.Must(decide(w.Operator.With("If-Match", latest), "approve", nil))(t)

	for _, step := range []struct{ verb, thenShown string }{{"reject", "Own Bakery"}, {"approve", "Another Name"}} {
		changed := h.Must(edit("Another Name", "123-45-67891"))(t)
		assert.Equal(t, [2]string{"Another Name", "Own Bakery"}, [2]string{changed.Name, changed.Review.OnShow.Name})
		assert.Equal(t, "Own Bakery", h.Must(w.Store(ctx, store.ID))(t).Name)
		h.Must(decide(w.Operator, step.verb, map[string]string{"reason": "No"}))(t)
		assert.Equal(t, step.thenShown, h.Must(w.Store(ctx, store.ID))(t).Name)
	}
	told := notices(t, seller)
	assert.Equal(t, [3]int{4, 2, 2}, [3]int{len(told["store_in_review"]), len(told["store_rejected"]), len(told["store_approved"])})
	assert.Contains(t, told["store_rejected"][1], "Not that chain")
}

func TestASuspendedSellerIsNotBackUnderAnotherStoreOrLogin(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	marketplace, newMerchant := w.OpenMarketplace(), func() api.Merchant { return h.Must(w.NewMerchant(ctx))(t) }
	registered := func(number string) api.Store {
		details := w.StoreDetails()
		details.Registration = api.SampleRegistration
		details.Registration.Number = number
		return details
	}
	older := w.OpenShop()
	bad := w.OpenShop(func(s *api.Store) { *s = registered("220-81-62517") })
	h.Must(bad.SetPayoutAccount(ctx, bad.ID, api.SampleBankAccount))(t)
	branch := h.Must(bad.Publish(ctx, draft(t, bad.Client, w.StoreDetails(), marketplace).ID))(t)
	suspend := func(all bool) {
		h.Must(api.Post[api.Store](ctx, w.Operator, w.Ops("/stores/%s/suspend", bad.ID), map[string]any{"reason": "Hygiene report", "all_stores": all}))(t)
	}

	suspend(false)
	h.Must(w.Store(ctx, branch.ID))(t)
	suspend(true)
	h.Refused(t, h.ErrorOf(w.Store(ctx, branch.ID)), http.StatusNotFound, "not_found")
	next := draft(t, bad.Client, w.StoreDetails(), newMerchant())
	h.Refused(t, h.ErrorOf(bad.Publish(ctx, next.ID)), http.StatusConflict, "seller_suspended")

	for cause, open := range map[string]func(api.Client) api.Store{
		"shared_registration":    func(seller api.Client) api.Store { return draft(t, seller, registered("2208162517"), newMerchant()) },
		"shared_payment_account": func(seller api.Client) api.Store { return draft(t, seller, w.StoreDetails(), bad.Merchant) },
		"shared_bank_account": func(seller api.Client) api.Store {
			created := h.Must(seller.CreateStore(ctx, registered("123-45-67891")))(t)
			h.Must(seller.SetPayoutAccount(ctx, created.ID, api.SampleBankAccount))(t)
			return created
		},
		"": func(seller api.Client) api.Store { return draft(t, seller, w.StoreDetails(), marketplace) },
	} {
		seller := w.Seller()
		published := h.Must(seller.Publish(ctx, open(seller).ID))(t)
		assert.Equal(t, []any{cause, cause == ""}, []any{published.Review.Cause, published.Status == "published"})
	}

	// It publishes with another account first. A store from before the suspension stays as it is.
	late := w.OpenShop()
	for _, shop := range []*h.Shop{older, late} {
		require.NoError(t, shop.SetPaymentInfo(ctx, shop.ID, bad.Merchant))
	}
	h.Must(w.Store(ctx, older.ID))(t)
	h.Refused(t, h.ErrorOf(w.Store(ctx, late.ID)), http.StatusNotFound, "not_found")
	assert.Equal(t, "shared_payment_account", h.Must(late.Publish(ctx, late.ID))(t).Review.Cause)
	h.Must(api.Post[api.Store](ctx, w.Operator, w.Ops("/stores/%s/approve", late.ID), nil))(t)
	require.NoError(t, late.SetPaymentInfo(ctx, late.ID, bad.Merchant))
	h.Must(w.Store(ctx, late.ID))(t)

	for _, id := range []string{bad.ID, branch.ID} {
		h.Must(api.Post[api.Store](ctx, w.Operator, w.Ops("/stores/%s/unsuspend", id), nil))(t)
	}
	assert.Equal(t, "published", h.Must(bad.Publish(ctx, next.ID))(t).Status)
	told := notices(t, bad.Client)
	require.Equal(t, [2]int{2, 2}, [2]int{len(told["store_suspended"]), len(told["store_suspension_lifted"])})
	assert.Contains(t, told["store_suspended"][0], "Hygiene report")
}
