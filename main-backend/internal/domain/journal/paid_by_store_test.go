package journal_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
)

func TestWhatTheStoreHasPaidItselfLeavesTheMarketplacesBankAlone(t *testing.T) {
	// Of a sale of 10,000 won, 5,000 go back by hand. The store pays 3,000 of them, and the marketplace 2,000.
	for onMarketplace, wanted := range map[bool]map[string]money.KRW{
		true:  {"gateway": 10_000, "bank": -2000, "store": -8000},
		false: {"bank": -2000, "store": 2000, "store_gateway": 7000, "store_takings": -7000},
	} {
		o := sold(10_000, 0, onMarketplace)
		o.Refund.Total, o.Refund.SettledOutside = 4000, 4000
		entries := follow(nil, o)
		set := func(total money.KRW) []journal.Entry {
			payment := journal.OpenPayment(entries)
			require.NoError(t, payment.SetPaidByStore(o, total, "on-call", noon))
			entries = append(entries, payment.NewEntries()...)
			return payment.NewEntries()
		}
		assert.Equal(t, "on-call", set(4000)[0].Operator)
		assert.Len(t, set(3000), 2)
		assert.Empty(t, set(3000))
		assert.Error(t, journal.OpenPayment(entries).SetPaidByStore(o, 4001, "on-call", noon))
		assert.Error(t, journal.OpenPayment(entries).SetPaidByStore(o, -1, "on-call", noon))
		o.Refund.Total, o.Refund.SettledOutside = 5000, 5000

		accounts := map[string]money.KRW{}
		for _, e := range follow(entries, o) {
			for _, line := range e.Lines() {
				if accounts[line.Account] += line.Amount; accounts[line.Account] == 0 {
					delete(accounts, line.Account)
				}
			}
		}
		assert.Equal(t, wanted, accounts)
	}
}
