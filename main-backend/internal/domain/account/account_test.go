package account_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/fixture"
)

func TestAnAddressIsUsedOnlyAfterItsLatestLinkIsFollowedInTime(t *testing.T) {
	a := account.Restore(account.State{Email: "old@example.com", EmailVerified: true})
	propose := func(typed string) (token string) {
		email, err := account.ParseEmail(typed)
		require.NoError(t, err)
		return a.ProposeEmail(email, fixture.Noon)
	}
	first, latest := propose("first@example.com"), propose(" Customer <New@Example.COM> ")

	assert.ErrorIs(t, a.ConfirmEmail(first, fixture.Noon), account.ErrBadConfirmation)
	assert.ErrorIs(t, a.ConfirmEmail(latest, fixture.Noon.Add(24*time.Hour)), account.ErrBadConfirmation)
	assert.Equal(t, "old@example.com", a.State().Email)
	require.NoError(t, a.ConfirmEmail(latest, fixture.Noon))
	assert.Equal(t, "New@example.com", a.State().Email)

	for _, typed := range []string{"", "name", "name@localhost", "a@example.com, b@example.com", "a@example.com\r\nBcc: b@example.com", `"a b"@example.com`} {
		_, err := account.ParseEmail(typed)
		assert.Error(t, err, typed)
	}
}

func TestAWithdrawalCanBeUndoneOnlyWithinItsGracePeriod(t *testing.T) {
	const grace = 7 * 24 * time.Hour
	a := account.Restore(account.State{})
	assert.ErrorIs(t, a.Withdraw(true, grace, fixture.Noon), account.ErrOrdersOpen)
	require.NoError(t, a.Withdraw(false, grace, fixture.Noon))
	require.NoError(t, a.Withdraw(false, grace, fixture.Noon.Add(time.Hour)), "a repeat does not move the date")

	assert.ErrorIs(t, a.CancelWithdrawal(fixture.Noon.Add(grace)), account.ErrGraceOver)
	require.NoError(t, a.CancelWithdrawal(fixture.Noon.Add(grace-time.Second)))
	assert.True(t, a.State().Active())
}
