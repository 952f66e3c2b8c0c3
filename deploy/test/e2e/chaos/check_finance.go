package chaos

import (
	"slices"
	"strings"
	"time"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
)

// worth is a store's money, from what people did and from the gateway's books alone.
type worth struct {
	// kept is what customers paid, less what they got back or are still owed. own is what stayed in the shop's own account,
	// which includes what the marketplace has refunded by hand in its place, less what the shop has refunded in the marketplace's.
	kept, own int64
	// covered are the refunds that the marketplace bears.
	fees, covered int64
	// payouts have reached the shop, and received is what it has paid the marketplace.
	payouts, received int64
}

// balance is what the rule leaves for it: kept + covered = fees + payouts + balance + own - received.
func (w worth) balance() int64 { return w.kept + w.covered - w.fees - w.payouts - w.own + w.received }

func worthOf(storeID string, told testimony, final outcome) (w worth) {
	for _, t := range told.tales {
		if t.placed.StoreID != storeID {
			continue
		}
		kept := t.kept(final.orders[t.placed.ID].Status)
		w.kept, w.fees, w.covered = w.kept+kept, w.fees+t.fee(kept), w.covered+t.covered
		if !final.onMarketplace[t.placed.PaymentID] {
			w.own += kept + t.money.ByHand()
		}
		w.own -= t.paidByStore
	}
	for _, transfer := range final.transfers {
		if transfer.PartnerID == storeID && transfer.Status == transferPaid {
			w.payouts += transfer.Amount
		}
	}
	for _, amount := range told.dealings[storeID].paidByHand {
		w.payouts += amount
	}
	for _, amount := range told.dealings[storeID].billsPaid {
		w.received += amount
	}
	return w
}

func checkFinances(told testimony, final outcome) []Violation {
	c := checker{told: told, final: final}
	c.checkOrders(c.checkMoney)
	c.checkMessages()
	for id, dealt := range told.dealings {
		want, earnings := worthOf(id, told, final), final.earnings[id]
		c.require(earnings.Balance == want.balance(), "store_does_not_add_up", "store %s has %+v, where %+v leaves %d", id, earnings, want, want.balance())
		c.require(earnings.Balance == earnings.Upcoming+earnings.InPayouts+earnings.Carried, "balance_differs_from_its_parts", "store %s has %+v", id, earnings)
		c.checkStatements(id, dealt, want)
		c.checkBills(id, dealt)
		c.checkTransfers(id, dealt)
	}
	for _, transfer := range final.transfers {
		stated := slices.ContainsFunc(final.statements[transfer.PartnerID], func(s api.Statement) bool { return s.Payable > 0 && pays(transfer, s) })
		c.require(stated, "transfer_without_statement", "%+v", transfer)
	}
	return c.found
}

func (c *checker) checkStatements(storeID string, dealt dealings, want worth) {
	statements := c.final.statements[storeID]
	stated := worth{payouts: want.payouts, received: want.received}
	for _, s := range statements {
		kept, own := s.Sales-s.Refunds, s.OwnSales-s.OwnRefunds+s.SettledOutside
		stated.kept, stated.own, stated.fees, stated.covered = stated.kept+kept, stated.own+own, stated.fees+s.Fee, stated.covered+s.Covered
		c.require(s.Payable == kept-own+s.Covered-s.Fee+s.CarriedIn, "statement_does_not_add_up", "%+v", s)
	}
	c.require(stated == want, "statements_differ_from_trade", "those of store %s come to %+v, and not to %+v", storeID, stated, want)
	for _, read := range dealt.statementsRead {
		stays := slices.ContainsFunc(statements, func(s api.Statement) bool { return printed(s) == printed(read) })
		c.require(stays, "statement_changed", "it was %+v", read)
	}
}

// checkBills follows the bill from each statement to the next. It may fall by what an earlier payout has given up for it, whenever that was netted.
func (c *checker) checkBills(storeID string, dealt dealings) {
	var bill, netted int64
	for _, s := range c.final.statements[storeID] {
		fall := bill + s.CarriedIn
		c.require(0 <= fall && fall <= netted, "bill_carried_wrongly", "the bill was %d won, with %d to net, before %+v", bill, netted, s)
		bill, netted = max(0, -s.Payable)-dealt.billsPaid[s.ID], netted-fall+s.Payout.Netted
	}
	shown := -c.final.earnings[storeID].Carried
	c.require(shown == bill-netted, "bill_carried_wrongly", "store %s has a bill of %d won, and not of %d less %d that were netted", storeID, shown, bill, netted)
}

// printed leaves out what becomes of a statement later.
func printed(s api.Statement) api.Statement {
	s.Status, s.Payout = "", mainapi.Payout{}
	return s
}

// pays reports whether a transfer of the statement's store is dated on the day after it.
func pays(transfer api.Transfer, s api.Statement) bool {
	date, err := time.Parse(time.DateOnly, transfer.Date)
	return err == nil && date.Add(-day).Format(time.DateOnly) == s.To
}

func (c *checker) checkTransfers(storeID string, dealt dealings) {
	for _, s := range c.final.statements[storeID] {
		if s.Payable <= 0 {
			continue
		}
		var amounts []int64
		status := "held"
		for _, transfer := range c.final.transfers {
			if transfer.PartnerID == storeID && pays(transfer, s) {
				amounts = append(amounts, transfer.Amount)
				status = map[string]string{transferPaid: "paid", transferFailed: "failed"}[transfer.Status]
			}
		}
		if dealt.paidByHand[s.ID] > 0 {
			status = "paid"
		}
		want := []int64{s.Payable - s.Payout.Netted}
		if want[0] == 0 {
			want, status = nil, "settled"
		} else if dealt.arrangement == onItsOwn {
			want = nil // It has no payout account.
		}
		c.require(slices.Equal(amounts, want), "not_transferred_once", "PortOne has %v for %+v", amounts, s)
		c.require(s.Status == status, "payout_shown_wrongly", "it should be %q: %+v", status, s)
	}
}

// expectedCauses are those that a run brings about. PortOne stays on real time, so what is booked after the clock has moved can be in another month.
var expectedCauses = []string{"across_midnight", "refund_owed", "refund_owed_before", "settled_outside", "payout_failed", "paid_by_hand"}

func checkMonths(told testimony, final outcome) []Violation {
	c := checker{told: told, final: final}
	closed, balances := map[string]worth{}, map[string]int64{}
	for _, month := range final.months {
		c.require(month.Complete, "month_incomplete", "%s", month.Month)
		for _, difference := range month.Differences {
			c.require(slices.Contains(expectedCauses, difference.Cause), "month_unexplained", "%s has %+v", month.Month, difference)
		}
		for _, s := range month.Stores {
			w := closed[s.StoreID]
			closed[s.StoreID], balances[s.StoreID] = worth{
				kept: w.kept + s.Sales - s.Refunds, own: w.own + s.OwnSales - s.OwnRefunds + s.SettledOutside, fees: w.fees + s.Fees,
				payouts: w.payouts + s.Payouts, received: w.received + s.Received, covered: w.covered + s.Covered,
			}, s.Balance
		}
	}
	for id := range told.dealings {
		want := worthOf(id, told, final)
		c.require(closed[id] == want && balances[id] == want.balance(), "months_differ_from_trade",
			"those of store %s come to %+v and a balance of %d, and not to %+v", id, closed[id], balances[id], want)
	}
	c.checkMonthsAgainstGateway()
	return c.found
}

// checkMonthsAgainstGateway holds what the months say of PortOne against its books.
func (c *checker) checkMonthsAgainstGateway() {
	var said, there mainapi.ComparedFigures
	for _, month := range c.final.months {
		var sent int64
		for _, transfer := range c.final.transfers {
			if strings.HasPrefix(transfer.Date, month.Month) && transfer.Status != transferFailed {
				sent += transfer.Amount
			}
		}
		c.require(month.Portone.Transfers == sent, "month_differs_from_gateway", "%s has %+v, and %d won were transferred", month.Month, month.Portone, sent)
		said.Charges, said.Refunds, said.Payouts = said.Charges+month.Portone.Charges, said.Refunds+month.Portone.Refunds, said.Payouts+month.Portone.Payouts
	}
	for _, books := range c.final.books {
		there.Charges, there.Refunds = there.Charges+books.Charged, there.Refunds+books.Refunded
	}
	for _, transfer := range c.final.transfers {
		if transfer.Status == transferPaid {
			there.Payouts += transfer.Amount
		}
	}
	c.require(said == there, "month_differs_from_gateway", "the months come to %+v, and its books to %+v", said, there)
}
