package signin_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/signin"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/mocks"
)

func TestARefreshTokenWorksOnceAndItsReuseEndsTheLogin(t *testing.T) {
	ctrl := gomock.NewController(t)
	logins, accounts, signer := mocks.NewMockLogins(ctrl), mocks.NewMockAccounts(ctrl), mocks.NewMockAccessTokens(ctrl)
	service := &signin.Service{
		Tx: apptest.Transactor(ctrl), Logins: logins, Accounts: accounts, AccessTokens: signer,
		Lifetimes: signin.Lifetimes{Access: time.Minute, Refresh: time.Hour},
	}
	login, first := account.NewLogin(uuid.New(), time.Now().Add(time.Hour))
	logins.EXPECT().Lock(apptest.InTx, login.KeyDigest).Times(2).
		DoAndReturn(func(context.Context, []byte) (account.Login, error) { return login, nil })
	logins.EXPECT().Save(apptest.InTx, gomock.Any()).Do(func(_ context.Context, saved account.Login) { login = saved })
	accounts.EXPECT().Get(gomock.Any(), login.AccountID)
	signer.EXPECT().Issue(gomock.Any(), login.ID(), time.Minute).Return("access", nil)

	tokens, err := service.Refresh(t.Context(), first)
	require.NoError(t, err)
	assert.NotEqual(t, first, tokens.Refresh)

	logins.EXPECT().End(apptest.OutsideTx, login.KeyDigest) // Inside the transaction it would be rolled back.
	_, err = service.Refresh(t.Context(), first)
	assert.ErrorIs(t, err, account.ErrBadRefreshToken)
}

func TestTheProviderIsAskedOnlyForThisBrowsersLiveAttempt(t *testing.T) {
	live := account.Attempt{Provider: account.Kakao, ExpiresAt: time.Now().Add(time.Hour)}
	for name, c := range map[string]struct {
		callback signin.Callback
		attempt  account.Attempt
		want     error
	}{
		"another browser":  {signin.Callback{Provider: account.Kakao, Code: "c", State: "s", BrowserState: "other"}, live, account.ErrBadState},
		"another provider": {signin.Callback{Provider: account.Naver, Code: "c", State: "s", BrowserState: "s"}, live, account.ErrBadState},
		"expired":          {signin.Callback{Provider: account.Kakao, Code: "c", State: "s", BrowserState: "s"}, account.Attempt{Provider: account.Kakao}, account.ErrBadState},
		"consent refused":  {signin.Callback{Provider: account.Kakao, Refused: true, BrowserState: "s"}, live, account.ErrSignInRefused},
	} {
		ctrl := gomock.NewController(t)
		logins := mocks.NewMockLogins(ctrl)
		logins.EXPECT().TakeAttempt(gomock.Any(), account.Digest("s")).Return(c.attempt, nil).MaxTimes(1)
		service := &signin.Service{Logins: logins, Providers: mocks.NewMockIdentityProviders(ctrl)}

		_, _, err := service.Complete(t.Context(), c.callback)
		assert.ErrorIs(t, err, c.want, name)
	}
}
