package identity_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
)

func TestARefreshTokenWorksOnceAndItsReuseEndsTheLogin(t *testing.T) {
	r := newRig(t)
	login, first := account.NewLogin(uuid.New(), time.Now().Add(time.Hour))
	r.logins.EXPECT().Lock(apptest.InTx, login.KeyDigest).Times(2).DoAndReturn(func(context.Context, []byte) (account.Login, error) { return login, nil })
	r.logins.EXPECT().Save(apptest.InTx, apptest.Any).Do(func(_ context.Context, saved account.Login) { login = saved })
	r.accounts.EXPECT().Get(apptest.Any, login.AccountID)
	r.tokens.EXPECT().Issue(apptest.Any, login.ID(), time.Minute).Return("access", nil)

	assert.NotEqual(t, first, apptest.Must(r.SignIn.Refresh(t.Context(), apptest.Visitor, first))(t).Refresh)

	r.logins.EXPECT().End(apptest.OutsideTx, login.KeyDigest) // Inside the transaction it would be rolled back.
	assert.ErrorIs(t, apptest.ErrorOf(r.SignIn.Refresh(t.Context(), apptest.Visitor, first)), account.ErrBadRefreshToken)
}

func TestAnAttemptIsStoredOnlyByItsDigest(t *testing.T) {
	r := newRig(t)
	var attempt account.Attempt
	r.providers.EXPECT().AuthorizeURL(apptest.Any, apptest.Any).Return("https://provider.example/login", nil)
	r.logins.EXPECT().AddAttempt(apptest.Any, apptest.Any).Do(func(_ context.Context, added account.Attempt) { attempt = added })

	_, state, err := r.SignIn.Begin(t.Context(), apptest.Visitor, account.Kakao, account.Seller, "/seller")

	require.NoError(t, err)
	assert.Equal(t, []any{account.Digest(state), account.Seller, "/seller"}, []any{attempt.StateDigest, attempt.Role, attempt.ReturnTo})
}

func TestTheProviderIsAskedOnlyForThisBrowsersLiveAttempt(t *testing.T) {
	live := account.Attempt{Provider: account.Kakao, ExpiresAt: time.Now().Add(time.Hour)}
	for name, c := range map[string]struct {
		callback identity.Callback
		attempt  account.Attempt
		want     error
	}{
		"another browser":  {identity.Callback{Provider: account.Kakao, Code: "c", State: "s", BrowserState: "other"}, live, account.ErrBadState},
		"another provider": {identity.Callback{Provider: account.Naver, Code: "c", State: "s", BrowserState: "s"}, live, account.ErrBadState},
		"expired":          {identity.Callback{Provider: account.Kakao, Code: "c", State: "s", BrowserState: "s"}, account.Attempt{Provider: account.Kakao}, account.ErrBadState},
		"consent refused":  {identity.Callback{Provider: account.Kakao, Refused: true, BrowserState: "s"}, live, account.ErrSignInRefused},
	} {
		r := newRig(t)
		r.logins.EXPECT().TakeAttempt(apptest.Any, account.Digest("s")).Return(c.attempt, nil).MaxTimes(1)

		_, _, err := r.SignIn.Complete(t.Context(), apptest.Visitor, c.callback)

		assert.ErrorIs(t, err, c.want, name)
	}
}

func TestASellerPastTheGracePeriodGetsANewAccountUnlessErasureIsBlocked(t *testing.T) {
	old, fresh := account.State{ID: uuid.New(), EraseAt: fixture.Noon}, account.State{ID: uuid.New()}
	for blocked, want := range map[bool]uuid.UUID{true: old.ID, false: fresh.ID} {
		r := newRig(t)
		r.logins.EXPECT().TakeAttempt(apptest.Any, apptest.Any).Return(account.Attempt{Provider: account.Kakao, Role: account.Seller, ExpiresAt: time.Now().Add(time.Hour)}, nil)
		r.providers.EXPECT().Identify(apptest.OutsideTx, apptest.Any, "s", "c")
		r.accounts.EXPECT().Enrol(apptest.InTx, apptest.Any, account.Seller, apptest.Any, apptest.Any).Return(old, nil)
		r.eraser.EXPECT().Blocked(apptest.InTx, old.ID).Return(blocked, nil)
		if blocked {
			r.accounts.EXPECT().Save(apptest.InTx, gomock.Cond(account.State.Active))
		} else {
			r.eraser.EXPECT().EraseAccount(apptest.InTx, old)
			r.accounts.EXPECT().Enrol(apptest.InTx, apptest.Any, account.Seller, apptest.Any, apptest.Any).Return(fresh, nil)
		}
		r.tokens.EXPECT().Issue(apptest.Any, apptest.Any, apptest.Any)
		r.logins.EXPECT().Save(apptest.InTx, gomock.Cond(func(login account.Login) bool { return login.AccountID == want }))

		_, _, err := r.SignIn.Complete(t.Context(), apptest.Visitor, identity.Callback{Provider: account.Kakao, Code: "c", State: "s", BrowserState: "s"})

		assert.NoError(t, err)
	}
}

func TestAWithdrawnAccountIsToldSoAndMayStillUseItsLogin(t *testing.T) {
	r, withdrawn := newRig(t), account.State{EraseAt: fixture.Noon}
	r.logins.EXPECT().Holder(apptest.Any, apptest.Any, apptest.Customer.Login).Return(withdrawn, nil).Times(2)
	assert.ErrorIs(t, apptest.ErrorOf(r.SignIn.Authenticate(t.Context(), apptest.Customer)), account.ErrInactive)
	assert.NoError(t, r.SignIn.CheckLogin(t.Context(), apptest.Customer))

	for want, holder := range map[error]account.State{account.ErrInactive: withdrawn, account.ErrSignedOut: {}} {
		r.logins.EXPECT().Holder(apptest.Any, apptest.Customer.AccountID, apptest.Customer.Login).Return(account.State{}, account.ErrSignedOut)
		r.accounts.EXPECT().Get(apptest.Any, apptest.Customer.AccountID).Return(holder, nil)
		assert.ErrorIs(t, apptest.ErrorOf(r.SignIn.Authenticate(t.Context(), apptest.Customer)), want)
	}
}
