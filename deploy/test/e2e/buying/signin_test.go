package buying

import (
	"errors"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

var providers = []string{"google", "kakao", "naver", "apple"}

func TestAnAccountIsAProviderAPersonAndARole(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	person := h.Stranger(api.Customer) // Has one e-mail address at all four providers.
	accountOf := func(p api.Person) api.Account {
		return h.Must(w.As(h.Must(w.SignIn(ctx, p))(t).AccessToken).Me(ctx))(t)
	}
	ids := map[string]bool{}

	for _, person.Provider = range providers {
		for _, person.Role = range []api.Role{api.Customer, api.Seller} {
			account := accountOf(person)
			assert.Equal(t, string(person.Role), account.Role)
			ids[account.ID] = true

			withoutEmail := person
			withoutEmail.Email = new("")
			assert.Equal(t, account.ID, accountOf(withoutEmail).ID, "signing in again at %s", person.Provider)
		}
	}
	assert.Len(t, ids, 8)
}

func TestReusingARefreshTokenEndsThatLoginAlone(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	person := h.Stranger(api.Customer)
	phone, laptop := h.Must(w.SignIn(ctx, person))(t), h.Must(w.SignIn(ctx, person))(t)

	renewed := h.Must(w.Refresh(ctx, phone.RefreshToken))(t)
	assert.NotEqual(t, phone.RefreshToken, renewed.RefreshToken)
	renewed = h.Must(w.Refresh(ctx, renewed.RefreshToken))(t)
	h.Must(w.As(renewed.AccessToken).Me(ctx))(t)

	h.Refused(t, h.ErrorOf(w.Refresh(ctx, phone.RefreshToken)), http.StatusUnauthorized, "")
	h.Refused(t, h.ErrorOf(w.Refresh(ctx, renewed.RefreshToken)), http.StatusUnauthorized, "")
	h.Must(w.Refresh(ctx, laptop.RefreshToken))(t)
	for _, token := range []string{phone.AccessToken, phone.RefreshToken, renewed.RefreshToken} {
		assert.Empty(t, w.Logged(token))
	}
}

func TestLoggingOutRevokesTheRefreshToken(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	tokens := h.Must(w.SignIn(ctx, h.Stranger(api.Seller)))(t)

	for range 2 {
		require.NoError(t, w.Logout(ctx, tokens.RefreshToken))
	}

	h.Refused(t, h.ErrorOf(w.Refresh(ctx, tokens.RefreshToken)), http.StatusUnauthorized, "")
}

func TestLoggingOutEndsTheAccessTokenAtBothServicesAndLeavesOtherDevices(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, person := w.OpenShop(), h.Stranger(api.Customer)
	bread, laptop := shop.Sell(h.Bread(5)), w.CustomerAs(person)
	order := laptop.Hold(bread, 1)
	tokens, sellerTokens := h.Must(w.SignIn(ctx, person))(t), h.Must(w.SignIn(ctx, shop.Owner()))(t)
	phone, till := w.As(tokens.AccessToken), w.As(sellerTokens.AccessToken)
	stream, err := phone.Open(ctx, w.Main("/me/events"))
	require.NoError(t, err)
	defer stream.Body.Close()
	require.Equal(t, http.StatusOK, stream.StatusCode)
	h.Must(till.PaymentInfo(ctx, shop.ID))(t)
	again := phone.With("Idempotency-Key", "once")
	h.Must(again.PlaceOrder(ctx, shop.ID, bread.Times(1)))(t)

	require.NoError(t, errors.Join(w.Logout(ctx, tokens.RefreshToken), w.Logout(ctx, sellerTokens.RefreshToken)))

	for _, err := range []error{
		h.ErrorOf(phone.Me(ctx)),
		h.ErrorOf(phone.PlaceOrder(ctx, shop.ID, bread.Times(1))),
		h.ErrorOf(again.PlaceOrder(ctx, shop.ID, bread.Times(1))),
		h.ErrorOf(phone.Checkout(ctx, order.ID)),
		phone.Do(ctx, http.MethodPost, w.Main("/me/withdrawal"), nil, http.StatusAccepted),
		till.SetPaymentInfo(ctx, shop.ID, shop.Merchant),
	} {
		h.Refused(t, err, http.StatusUnauthorized, "unauthenticated")
	}
	defer time.AfterFunc(time.Minute, func() { _ = stream.Body.Close() }).Stop()
	_, err = io.Copy(io.Discard, stream.Body)
	require.NoError(t, err, "the stream ends")
	laptop.PayFor(order)
}
