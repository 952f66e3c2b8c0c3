package chaos

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
)

// changedAccount is a shop with a commission of 10% and 5 won. In its first week it sold for 2,000 won on its own account, refunded half,
// and paid 40 of its bill of 102. In its second it sold for 3,000 on the marketplace's, and was paid.
func changedAccount() (testimony, outcome) {
	s, rate := sceneAt(1000), api.Commission{BasisPoints: 1000, Fixed: 5}
	later := api.Order{ID: "later", StoreID: "s", PaymentID: "q", Total: 3000, Status: api.Completed}
	s.tale.rate, s.told.tales = rate, append(s.told.tales, &tale{placed: later, rate: rate, charged: 3000})
	s.final.orders = map[string]api.Order{"o": s.order, "later": later}
	s.final.books, s.final.onMarketplace = map[string]api.Books{"p": s.books, "q": {PaymentID: "q", Charged: 3000}}, map[string]bool{"q": true}

	bill := api.Statement{ID: "first", To: "2026-03-15", Sales: 2000, OwnSales: 2000, Refunds: 1000, OwnRefunds: 1000, Fee: 102, Payable: -102, Status: "due"}
	s.told.dealings = map[string]dealings{"s": {
		arrangement: changing, billsPaid: map[string]int64{"first": 40}, paidByHand: map[string]int64{}, statementsRead: []api.Statement{bill},
	}}
	bill.Status = "carried"
	s.final.finances = finances{
		earnings:   map[string]api.Earnings{},
		statements: map[string][]api.Statement{"s": {bill, {ID: "second", To: "2026-03-22", Sales: 3000, Fee: 305, CarriedIn: -62, Payable: 2633, Status: "paid"}}},
		transfers:  []api.Transfer{{PartnerID: "s", Date: "2026-03-23", Amount: 2633, Status: transferPaid}},
		months: []api.Month{{Complete: true, Differences: []api.Difference{{Cause: "across_midnight"}}, Stores: []mainapi.MonthStore{
			{StoreID: "s", Sales: 5000, OwnSales: 2000, Refunds: 1000, OwnRefunds: 1000, Fees: 407, Payouts: 2633, Received: 40},
		}, Month: "2026-03", Portone: mainapi.ComparedFigures{Charges: 5000, Refunds: 1000, Transfers: 2633, Payouts: 2633}}},
	}
	return s.told, s.final
}

func TestEachRuleOfTheFinancesCanFail(t *testing.T) {
	brokenRules := func(told testimony, final outcome) (rules []string) {
		for _, violation := range append(checkFinances(told, final), checkMonths(told, final)...) {
			rules = append(rules, violation.Rule)
		}
		return rules
	}
	assert.Empty(t, brokenRules(changedAccount()))
	for _, c := range []struct {
		rule  string
		spoil func(*outcome)
	}{
		{"store_does_not_add_up", func(o *outcome) { o.earnings["s"] = api.Earnings{Balance: 1, Upcoming: 1} }},
		{"store_does_not_add_up", func(o *outcome) { clear(o.onMarketplace) }},
		{"balance_differs_from_its_parts", func(o *outcome) { o.earnings["s"] = api.Earnings{Carried: -62} }},
		{"statement_does_not_add_up", func(o *outcome) { o.statements["s"][1].Payable++ }},
		{"bill_carried_wrongly", func(o *outcome) { o.statements["s"][1].CarriedIn = 0 }},
		{"statements_differ_from_trade", func(o *outcome) { o.statements["s"][1].Fee++ }},
		{"statement_changed", func(o *outcome) { o.statements["s"][0].FeeVat++ }},
		{"not_transferred_once", func(o *outcome) { o.transfers = nil }},
		{"not_transferred_once", func(o *outcome) { o.transfers[0].Amount++ }},
		{"not_transferred_once", func(o *outcome) { o.transfers = append(o.transfers, o.transfers[0]) }},
		{"transfer_without_statement", func(o *outcome) { o.transfers[0].Date = "2026-03-16" }},
		{"payout_shown_wrongly", func(o *outcome) { o.transfers[0].Status = transferFailed }},
		{"month_differs_from_gateway", func(o *outcome) { o.months[0].Portone.Refunds++ }},
		{"month_differs_from_gateway", func(o *outcome) { o.months[0].Month = "2026-04" }},
		{"month_incomplete", func(o *outcome) { o.months[0].Complete = false }},
		{"month_unexplained", func(o *outcome) { o.months[0].Differences[0].Cause = "unknown" }},
		{"months_differ_from_trade", func(o *outcome) { o.months[0].Stores[0].Fees++ }},
		{"months_differ_from_trade", func(o *outcome) { o.months[0].Stores[0].Balance++ }},
	} {
		told, final := changedAccount()
		c.spoil(&final)
		assert.Contains(t, brokenRules(told, final), c.rule)
	}
}

func TestABillFallsOnlyByWhatAnEarlierPayoutHasGivenUp(t *testing.T) {
	isBroken := func(netted, carriedIn, carriedOn int64) bool {
		c := checker{}
		c.final.earnings = map[string]api.Earnings{"s": {Carried: carriedOn}}
		c.final.statements = map[string][]api.Statement{"s": {
			{Payable: 338, Payout: mainapi.Payout{Netted: netted}}, {Payable: -7535}, {CarriedIn: carriedIn, Payable: carriedIn},
		}}
		c.checkBills("s", dealings{})
		return len(c.found) > 0
	}
	assert.False(t, isBroken(338, -7197, -7197))
	assert.False(t, isBroken(338, -7535, -7197), "it was netted a week later")
	assert.True(t, isBroken(0, -7197, -7197), "nothing was given up")
	assert.True(t, isBroken(338, -7535, -7535), "the store has lost its payout")
}
