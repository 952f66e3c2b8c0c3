package payout_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"lastcall/payment-backend/internal/domain/payout"
)

var clean = payout.BankAccount{Bank: "SHINHAN", Number: "110123456789", Holder: "망원 제과"}

func TestAnAccountIsTakenAsPeopleCopyIt(t *testing.T) {
	for _, typed := range []payout.BankAccount{
		{Bank: " shinhan", Number: "110-123-456789\n", Holder: " 망원  제과 "},
		{Bank: "SHINHAN", Number: "\ufeff１１０ 123\u2013456789", Holder: norm.NFD.String("망원\u00a0제과")},
	} {
		account, err := payout.Parse(typed)
		require.NoError(t, err)
		assert.Equal(t, clean, account)
	}
}

func TestABadAccountIsRefusedByItsField(t *testing.T) {
	for _, c := range []struct {
		field string
		typed payout.BankAccount
	}{
		{"bank", payout.BankAccount{Bank: "ELSEWHERE", Number: clean.Number, Holder: clean.Holder}},
		{"number", payout.BankAccount{Bank: clean.Bank, Number: "1.10123E+11", Holder: clean.Holder}},
		{"number", payout.BankAccount{Bank: clean.Bank, Number: "********6789", Holder: clean.Holder}},
		{"holder", payout.BankAccount{Bank: clean.Bank, Number: clean.Number, Holder: "\u200b"}},
	} {
		_, err := payout.Parse(c.typed)
		assert.ErrorContains(t, err, c.field)
	}
}

func TestAPrintedAccountIsMasked(t *testing.T) {
	assert.NotContains(t, fmt.Sprintf("%v %+v", clean, payout.State{Current: clean}), "11012345")
}

func TestAChangeCanBeCancelledFor48HoursWhichARepeatDoesNotLengthen(t *testing.T) {
	now, next := time.Unix(0, 0), payout.BankAccount{Bank: "WOORI", Number: "1002000001111"}
	account := payout.Restore(payout.State{Current: clean})
	require.NoError(t, account.RequestChange(next, now))
	require.NoError(t, account.RequestChange(next, now.Add(time.Hour)))
	due := now.Add(48 * time.Hour)
	assert.ErrorIs(t, account.CancelChange(due), payout.ErrChanging)
	require.NoError(t, account.CancelChange(due.Add(-time.Second)))
	assert.Equal(t, payout.State{Current: clean}, account.State())
}
