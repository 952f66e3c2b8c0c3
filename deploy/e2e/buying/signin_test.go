package buying

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/devstack/api"
	h "lastcall/deploy/e2e/harness"
)

var providers = []string{"google", "kakao", "naver"}

func TestAnAccountIsAProviderAPersonAndARole(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	person := h.Stranger(api.Customer) // Has one e-mail address at all three providers.
	accountOf := func(p api.Person) api.Account { return h.Must(w.As(h.Must(w.SignIn(ctx, p))(t).Access).Me(ctx))(t) }
	ids := map[string]bool{}

	for _, person.Provider = range providers {
		for _, person.Role = range []api.Role{api.Customer, api.Seller} {
			account := accountOf(person)
			assert.Equal(t, person.Role, account.Role)
			ids[account.ID] = true

			withoutEmail := person
			withoutEmail.Email = new("")
			assert.Equal(t, account, accountOf(withoutEmail), "signing in again at %s", person.Provider)
		}
	}
	assert.Len(t, ids, 6)
}

func TestReusingARefreshTokenEndsThatLoginAlone(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	person := h.Stranger(api.Customer)
	phone, laptop := h.Must(w.SignIn(ctx, person))(t), h.Must(w.SignIn(ctx, person))(t)

	renewed := h.Must(w.Refresh(ctx, phone.Refresh))(t)
	assert.NotEqual(t, phone.Refresh, renewed.Refresh)
	h.Must(w.As(renewed.Access).Me(ctx))(t)

	h.Refused(t, h.ErrorOf(w.Refresh(ctx, phone.Refresh)), http.StatusUnauthorized, "")
	h.Refused(t, h.ErrorOf(w.Refresh(ctx, renewed.Refresh)), http.StatusUnauthorized, "")
	h.Must(w.Refresh(ctx, laptop.Refresh))(t)
	for _, token := range []string{phone.Access, phone.Refresh, renewed.Refresh} {
		assert.Empty(t, w.Logged(token))
	}
}

func TestLoggingOutRevokesTheRefreshToken(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	tokens := h.Must(w.SignIn(ctx, h.Stranger(api.Seller)))(t)

	for range 2 {
		require.NoError(t, w.Logout(ctx, tokens.Refresh))
	}

	h.Refused(t, h.ErrorOf(w.Refresh(ctx, tokens.Refresh)), http.StatusUnauthorized, "")
}
