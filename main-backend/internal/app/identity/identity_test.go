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
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/identityports/identitymocks"
	"lastcall/main-backend/internal/ports/mocks"
	"lastcall/platform/fault"
	"lastcall/platform/queue"
)

type rig struct {
	*identity.App
	accounts      *identitymocks.MockAccounts
	profiles      *identitymocks.MockProfiles
	logins        *identitymocks.MockLogins
	providers     *identitymocks.MockIdentityProviders
	tokens        *identitymocks.MockAccessTokens
	confirmations *identitymocks.MockConfirmations
	eraser        *identitymocks.MockEraser
	unlinks       *identitymocks.MockUnlinks
	throttle      *mocks.MockThrottle
}

func newRig(t *testing.T) rig {
	p := apptest.New(t)
	p.Set(identity.Lifetimes{Access: time.Minute, Refresh: time.Hour})
	r := rig{
		accounts: apptest.Mock(p, identitymocks.NewMockAccounts), profiles: apptest.Mock(p, identitymocks.NewMockProfiles),
		logins: apptest.Mock(p, identitymocks.NewMockLogins), providers: apptest.Mock(p, identitymocks.NewMockIdentityProviders),
		tokens: apptest.Mock(p, identitymocks.NewMockAccessTokens), confirmations: apptest.Mock(p, identitymocks.NewMockConfirmations),
		eraser: apptest.Mock(p, identitymocks.NewMockEraser), unlinks: apptest.Mock(p, identitymocks.NewMockUnlinks), throttle: apptest.Mock(p, mocks.NewMockThrottle),
	}
	r.App = apptest.Build[identity.App](p)
	return r
}

// keep stores the customer's account behind the mock.
func (r rig) keep() *account.State {
	stored := &account.State{ID: apptest.Customer.AccountID}
	r.accounts.EXPECT().Lock(apptest.InTx, stored.ID).AnyTimes().DoAndReturn(func(context.Context, uuid.UUID) (account.State, error) { return *stored, nil })
	r.accounts.EXPECT().Save(apptest.InTx, apptest.Any).AnyTimes().Do(func(_ context.Context, state account.State) { *stored = state })
	return stored
}

func TestOnlyAKnownLanguageIsStored(t *testing.T) {
	r := newRig(t)
	stored := r.keep()

	apptest.Must(r.Accounts.SetLanguage(t.Context(), apptest.Customer, "en-GB"))(t)
	assert.Equal(t, fault.KindInvalid, fault.KindOf(apptest.ErrorOf(r.Accounts.SetLanguage(t.Context(), apptest.Customer, "fr"))))

	assert.Equal(t, account.English, stored.Language)
}

func TestOnlyAnAddressThatCanBeMailedCountsAgainstTheAllowance(t *testing.T) {
	r := newRig(t)
	assert.Equal(t, fault.KindInvalid, fault.KindOf(apptest.ErrorOf(r.Accounts.ProposeEmail(t.Context(), apptest.Customer, "name@example,com"))))

	overAllowance := fault.New(fault.KindRateLimited, "rate_limited", "too many requests")
	r.throttle.EXPECT().Allow(apptest.Any, apptest.Any, apptest.Any, apptest.Any).Return(overAllowance)
	assert.ErrorIs(t, apptest.ErrorOf(r.Accounts.ProposeEmail(t.Context(), apptest.Customer, "name@example.com")), overAllowance)
}

func TestAnAddressIsUsedOnceItsMailedLinkIsFollowed(t *testing.T) {
	r := newRig(t)
	stored, token := r.keep(), ""
	r.throttle.EXPECT().Allow(apptest.Any, apptest.Any, apptest.Any, apptest.Any)
	r.confirmations.EXPECT().SendConfirmation(apptest.InTx, apptest.Any, apptest.Any).Do(func(_ context.Context, _ account.State, mailed string) { token = mailed })
	assert.False(t, apptest.Must(r.Accounts.ProposeEmail(t.Context(), apptest.Customer, "name@example.com"))(t).EmailVerified)

	r.accounts.EXPECT().GetByConfirmation(apptest.Any, account.Digest(token)).Return(*stored, nil)
	apptest.Must(r.Accounts.ConfirmEmail(t.Context(), apptest.Visitor, token))(t)

	assert.Equal(t, "name@example.com", stored.Email)
	assert.True(t, stored.EmailVerified)
}

func TestAProfileIsStoredCleanOrNotAtAll(t *testing.T) {
	r := newRig(t)
	require.Error(t, apptest.ErrorOf(r.Accounts.SetProfile(t.Context(), apptest.Customer, account.Profile{Phone: "call me"})))
	assert.ErrorIs(t, apptest.ErrorOf(r.Accounts.SetProfile(t.Context(), apptest.Seller, account.Profile{})), access.ErrForbidden)

	r.profiles.EXPECT().Save(apptest.Any, apptest.Customer.AccountID, gomock.Cond(func(p account.Profile) bool { return p.Phone == "010-1234-5678" }))
	saved := apptest.Must(r.Accounts.SetProfile(t.Context(), apptest.Customer, account.Profile{Phone: "01012345678"}))(t)

	r.profiles.EXPECT().Of(apptest.Any, []uuid.UUID{apptest.Customer.AccountID}).Return(map[uuid.UUID]account.Profile{apptest.Customer.AccountID: saved}, nil)
	assert.Equal(t, saved, apptest.Must(r.Accounts.Profile(t.Context(), apptest.Customer))(t))
}

func TestALinkThatAnotherAccountUsesIsNotEnded(t *testing.T) {
	r := newRig(t)
	shared := queue.Item[identityports.Unlink]{ID: uuid.New(), Value: identityports.Unlink{Link: account.Link{Subject: "shared"}, StillInUse: true}}
	alone := queue.Item[identityports.Unlink]{ID: uuid.New(), Value: identityports.Unlink{Link: account.Link{Subject: "alone"}}}
	r.unlinks.EXPECT().Claim(apptest.Any, apptest.Any, apptest.Any).Return([]queue.Item[identityports.Unlink]{shared, alone}, nil)
	r.providers.EXPECT().Unlink(apptest.Any, alone.Value.Link).Return(apptest.ErrDown)
	r.unlinks.EXPECT().Remove(apptest.Any, shared.ID)
	r.unlinks.EXPECT().Postpone(apptest.Any, alone.ID, apptest.Any)

	assert.ErrorIs(t, r.Unlinker.EndLinks(t.Context()), apptest.ErrDown)
}
