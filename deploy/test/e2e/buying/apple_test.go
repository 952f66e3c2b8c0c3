package buying

import (
	"crypto/rand"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestTheNameFromAppleStartsAProfileAndNeverReplacesOne(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	person := h.Stranger(api.Customer)
	person.Provider, person.Name = "apple", "Given "+rand.Text()[:12]
	nickname := func() string {
		return h.Must(api.Get[struct{ Nickname string }](ctx, w.CustomerAs(person).Client, w.Main("/me/profile")))(t).Nickname
	}
	assert.Equal(t, person.Name, nickname())
	require.NoError(t, w.CustomerAs(person).Do(ctx, http.MethodPut, w.Main("/me/profile"), map[string]string{"nickname": "Chosen"}, http.StatusOK))

	tellApple(t, w, person, "consent-revoked") // Apple then sends the name again.

	assert.Equal(t, "Chosen", nickname())
}

func tellApple(t *testing.T, w *h.World, person api.Person, event string) mainapi.AppleNotification {
	return h.Must(api.Post[mainapi.AppleNotification](t.Context(), w.Client, w.Sandbox("/logins/apple/events"), map[string]string{"name": person.Name, "type": event}))(t)
}

func TestLeavingAtAppleWithdrawsAPersonUntilTheyComeBack(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	notify := func(notification mainapi.AppleNotification) error {
		return w.Do(ctx, http.MethodPost, w.Main("/auth/apple/notifications"), map[string]string{"payload": notification.Payload}, http.StatusOK)
	}
	for _, event := range []string{"consent-revoked", "account-deleted"} {
		person := h.Stranger(api.Customer)
		person.Provider = "apple"
		customer := w.CustomerAs(person)
		tellApple(t, w, h.Stranger(api.Customer), event)
		tellApple(t, w, person, "email-disabled")
		assert.True(t, h.Must(customer.Me(ctx))(t).EmailVerified)

		notification := tellApple(t, w, person, event)

		h.Refused(t, h.ErrorOf(customer.Me(ctx)), http.StatusUnauthorized, "account_withdrawn")
		app := discover(t, w)
		back := h.Must(app.exchange(app.authorize("apple", person.Name, "allow").Get("code")))(t)
		assert.Equal(t, true, back.Extra("restored"))
		require.NoError(t, notify(notification), "Apple may send it again")
		assert.Len(t, loginsOf(t, w.As(back.AccessToken)), 1)
		require.NoError(t, w.As(back.AccessToken).Do(ctx, http.MethodPost, w.Main("/auth/logout"), map[string]string{"refresh_token": back.RefreshToken}, http.StatusNoContent))
		require.NoError(t, notify(notification), "also after that login has ended")
		assert.NotEqual(t, true, h.Must(app.exchange(app.authorize("apple", person.Name, "allow").Get("code")))(t).Extra("restored"))
		notification.Payload += "AAAA"
		h.Refused(t, notify(notification), http.StatusBadRequest, "invalid_signature")
	}
}
