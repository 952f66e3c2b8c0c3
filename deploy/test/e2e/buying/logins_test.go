package buying

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func loginsOf(t *testing.T, client api.Client) []mainapi.Login {
	return h.Must(api.All[mainapi.Login](t.Context(), client, client.Main("/me/logins")))(t)
}

func TestARefreshWhoseAnswerWasLostCanBeRepeated(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	phone := h.Must(w.SignIn(ctx, h.Stranger(api.Customer)))(t)

	answers := make([]api.Tokens, 4)
	var tries errgroup.Group
	for i := range answers {
		tries.Go(func() (err error) {
			answers[i], err = w.Refresh(ctx, phone.RefreshToken)
			return err
		})
	}
	require.NoError(t, tries.Wait())

	for _, answer := range answers {
		assert.Equal(t, answers[0].RefreshToken, answer.RefreshToken, "whichever answer arrives is the right one")
		h.Must(w.As(answer.AccessToken).Me(ctx))(t)
	}
	h.Must(w.Refresh(ctx, answers[0].RefreshToken))(t)
}

func TestAPersonSeesTheirDevicesAndEndsOne(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	person := h.Stranger(api.Seller)
	phone := newBrowser(t, w).with("User-Agent", "Mozilla/5.0 (iPhone) Safari/604.1").with("X-CSRF-Protection", "1")
	page := phone.send(http.MethodGet, w.Main("/auth/google/login?role=seller&return_to=/"), nil).Header.Get("Location")
	require.NoError(t, phone.send(http.MethodGet, phone.decide(page, person.Name, "allow"), nil).Err(http.StatusFound))
	require.NoError(t, phone.send(http.MethodPost, w.Main("/auth/refresh"), nil).Err(http.StatusOK))
	laptop := w.As(h.Must(w.SignIn(ctx, person))(t).AccessToken)

	logins := loginsOf(t, laptop)
	require.Len(t, logins, 2)
	lost := logins[1]
	assert.Equal(t, []any{true, false, "Safari", "iPhone"}, []any{logins[0].Current, lost.Current, lost.Browser, lost.System})
	assert.True(t, lost.LastActiveAt.After(lost.SignedInAt))
	end := func(id string) error {
		return laptop.Do(ctx, http.MethodDelete, w.Main("/me/logins/%s", id), nil, http.StatusNoContent)
	}
	h.Refused(t, end("not-hexadecimal"), http.StatusNotFound, "not_found")

	require.NoError(t, end(lost.ID))

	h.Refused(t, phone.send(http.MethodGet, w.Main("/me"), nil).Err(http.StatusOK), http.StatusUnauthorized, "unauthenticated")
	h.Refused(t, phone.send(http.MethodPost, w.Main("/auth/refresh"), nil).Err(http.StatusOK), http.StatusUnauthorized, "invalid_refresh_token")
	assert.Equal(t, logins[:1], loginsOf(t, laptop))
}
