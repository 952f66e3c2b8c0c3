package statement_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/statement"
)

const week = calendar.BookWeek("2026-03-02")

var (
	storeID = uuid.New()
	monday  = week.Next().Start()
)

func open(carried money.KRW) *statement.Account {
	return statement.Open(statement.AccountState{StoreID: storeID, Carried: carried}, false, monday)
}

func earning(amount money.KRW) []journal.Entry {
	return []journal.Entry{{Kind: journal.Sale, Postings: journal.Postings{Store: -amount}}}
}

func payout(status statement.PayoutStatus, amount money.KRW) *statement.Payout {
	return &statement.Payout{Key: statement.Key{StoreID: storeID, Week: week}, Amount: amount, Status: status}
}

func TestABillIsCarriedIntoEachWeekUntilItIsNetted(t *testing.T) {
	account := open(0)
	bill, none := account.Issue(week, earning(-700), false)
	assert.EqualValues(t, -700, bill.Payable)
	assert.Nil(t, none)
	require.Equal(t, week.Next(), account.NextWeek(time.Time{}))

	netted, paid := account.Issue(week.Next(), earning(1000), false)
	assert.Equal(t, []money.KRW{-700, 300, 300}, []money.KRW{netted.CarriedIn, netted.Payable, paid.Amount})
	assert.Empty(t, account.NextWeek(time.Time{}))
	assert.Equal(t, week.Next().Next(), account.NextWeek(monday), "a line that comes after its week's statement goes into the next")
}

func TestALineIsDueThreeDaysAfterItsOrderHasEnded(t *testing.T) {
	o := order.State{Status: order.Accepted, PaidAt: monday}
	assert.Zero(t, statement.LineDueAt(o, monday))
	o.Status, o.EndedAt = order.Completed, monday
	assert.Equal(t, monday.AddDate(0, 0, 3), statement.LineDueAt(o, monday.Add(time.Hour)))
	assert.Equal(t, monday.AddDate(0, 0, 9), statement.LineDueAt(o, monday.AddDate(0, 0, 9)))
}

func TestOnlyAPayoutThatPortOneCannotHaveIsNetted(t *testing.T) {
	for name, c := range map[string]struct {
		before, after *statement.Payout
		carried, left money.KRW
		obstacle      statement.Obstacle
	}{
		"in part":      {before: payout(statement.Pending, 1000), carried: -300, after: payout(statement.Sending, 700)},
		"wholly":       {before: payout(statement.Held, 1000), carried: -1300, after: payout(statement.Netted, 0), left: -300},
		"and held":     {before: payout(statement.Pending, 1000), carried: -300, obstacle: "no_payout_account", after: payout(statement.Held, 700)},
		"while unsure": {before: payout(statement.Sending, 1000), carried: -300, after: payout(statement.Sending, 1000), left: -300},
		"failed":       {before: payout(statement.Failed, 1000), carried: -300, after: payout(statement.Failed, 1000), left: -300},
	} {
		account := open(c.carried)
		account.Release(c.before, c.obstacle)
		assert.Equal(t, []any{c.after.Status, c.after.Amount, c.left}, []any{c.before.Status, c.before.Amount, account.State().Carried}, name)
	}
}

func TestAPaidPayoutIsBookedOnceAndStaysPaid(t *testing.T) {
	account, p := open(0), payout(statement.Sending, 1000)
	for _, status := range []statement.PayoutStatus{statement.Sent, statement.Failed, statement.Paid, statement.Paid, statement.Missing} {
		account.Observe(p, statement.Transfer{Amount: 1000, Status: status})
	}
	assert.Equal(t, statement.Paid, p.Status)
	assert.Equal(t, journal.Figures{Payouts: 1000, Balance: -1000}, journal.Sum(account.Entries()...))
}

func TestATransferOfAWeekThatARestoreHasLostIsTakenOffThatWeeksStatement(t *testing.T) {
	account, lost := open(0), payout("", 0)
	account.Observe(lost, statement.Transfer{Amount: 800, Status: statement.Sent})
	issued, again := account.Issue(week, earning(1000), true)
	assert.Nil(t, again)
	assert.Equal(t, []money.KRW{200, 200}, []money.KRW{issued.Payable, account.State().Carried})
}

func TestAnIDNamesTheStoreAndTheMondayAfterTheWeek(t *testing.T) {
	key, err := statement.ParseID(" " + strings.ToUpper(storeID.String()) + "-2026-03-09\n")
	require.NoError(t, err)
	assert.Equal(t, statement.Key{StoreID: storeID, Week: week}, key)
	for _, bad := range []string{"", "2026-03-09", storeID.String(), storeID.String() + "-2026-03-10"} {
		_, err := statement.ParseID(bad)
		assert.ErrorIs(t, err, statement.ErrNotFound, bad)
	}
}
