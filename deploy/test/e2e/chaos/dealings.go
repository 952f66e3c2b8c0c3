package chaos

import (
	"context"
	"slices"

	"lastcall/deploy/local/devstack/api"
)

const (
	transferPaid   = "PAID_OUT"
	transferFailed = "PAYOUT_FAILED"
	// mondayNumbers is beyond the number of any turn or rusher.
	mondayNumbers = 1 << 40
	mondayBuyers  = 2
)

// dealWithFailedPayouts takes them in turn: one is paid by hand, one is paid again in the console, and one is left waiting.
func (m *market) dealWithFailedPayouts(ctx context.Context) error {
	transfers, err := m.sandbox.Transfers(ctx)
	if err != nil {
		return err
	}
	for _, transfer := range transfers {
		if transfer.Status != transferFailed || slices.Contains(m.failedPayouts, transfer.ID) {
			continue
		}
		m.failedPayouts = append(m.failedPayouts, transfer.ID)
		switch len(m.failedPayouts) % 3 {
		case 1:
			s := m.shops[slices.IndexFunc(m.shops, func(s *shop) bool { return s.id == transfer.PartnerID })]
			err = m.payByHand(ctx, s, transfer.ID, transfer.Amount)
		case 2:
			err = m.sandbox.ChangeTransfer(ctx, transfer.ID, "release")
		}
		if err != nil {
			return err
		}
	}
	return m.sandbox.RunPayouts(ctx)
}

func (m *market) payByHand(ctx context.Context, s *shop, statementID string, amount int64) error {
	s.paidByHand[statementID] = amount
	return m.asker.insist(ctx, func(ctx context.Context) error {
		_, err := m.operator.With("Idempotency-Key", "payout-"+statementID).SettlePayout(ctx, statementID, amount)
		return err
	})
}

// dealAt is a shop's Monday: its statement is settled, and unless the run ends here there is more for the next one.
func (m *market) dealAt(ctx context.Context, s *shop, week int) error {
	visits := make([]*journey, 1+mondayBuyers)
	for i := range visits {
		visits[i] = m.newJourney(int64(week*mondayNumbers+s.number*len(visits)+i), s)
	}
	j := visits[0]
	if err := j.settleStatement(ctx); err != nil || week == m.plan.Weeks {
		return err
	}
	if err := j.refundLate(ctx); err != nil {
		return err
	}
	if j.chance(25) {
		return nil // With no sale, the refund makes a bill, or gives back a fee that the shop has paid.
	}
	if err := m.agreeOnRate(ctx, s, j.dice); err != nil {
		return err
	}
	for _, buyer := range visits[1:] {
		if err := unlessConflict(buyer.buyAndCollect(ctx)); err != nil {
			return err
		}
	}
	return nil
}

// settleStatement has two in three shops pay their bill, or half of it. What a shop without a payout account is owed is paid by hand.
func (j *journey) settleStatement(ctx context.Context) error {
	s := j.shop
	var statements []api.Statement
	err := j.insist(ctx, func(ctx context.Context) (err error) {
		statements, err = s.seller.Statements(ctx, s.id)
		return err
	})
	if err != nil || len(statements) == 0 {
		return err
	}
	latest := statements[0]
	if latest.Status == "held" && s.arrangement == onItsOwn {
		return j.payByHand(ctx, s, latest.ID, latest.Payable)
	}
	amount := -latest.Payable * int64(2-s.number/int(arrangements)%3) / 2
	if latest.Status != "due" || amount == 0 {
		return nil
	}
	err = j.insist(ctx, func(ctx context.Context) error {
		_, err := j.keyed(j.operator, "bill").RecordStorePayment(ctx, s.id, amount)
		return err
	})
	if err == nil {
		s.billsPaid[latest.ID] = amount
	} else if slices.ContainsFunc(statements, func(s api.Statement) bool { return s.Status == "held" || s.Payout.Netted > 0 }) {
		return unlessConflict(err) // A payout that waited has made the bill smaller.
	}
	return err
}

// refundLate is an operator refunding one unit of a sale that is in a statement already.
func (j *journey) refundLate(ctx context.Context) error {
	j.mu.Lock()
	i := slices.IndexFunc(j.tales, func(t *tale) bool { return t.placed.StoreID == j.shop.id && len(t.handOvers) > 0 && !t.unitRefunded })
	if i >= 0 {
		j.tale = j.tales[i]
	}
	j.mu.Unlock()
	if i < 0 {
		return nil
	}
	line := j.tale.placed.Lines[0]
	j.tale.unitRefunded = true
	j.tale.money.RefundOnLine(lineOf(line), line.UnitPrice)
	return j.insist(ctx, func(ctx context.Context) error {
		unit := api.RefundRequest{Lines: []api.Line{{ProductID: line.ProductID, Quantity: 1}}, Reason: "stale"}
		_, err := api.Post[api.Order](ctx, j.keyed(j.operator, "refund"), j.operator.MainURL+"/api/ops/orders/"+j.tale.placed.ID+"/refund", unit)
		return err
	})
}

func (j *journey) buyAndCollect(ctx context.Context) error {
	if err := j.chooseAccount(ctx); err != nil {
		return err
	}
	if err := j.place(ctx, false); err != nil {
		return err
	}
	window, err := j.checkOut(ctx)
	if err != nil {
		return err
	}
	if err := j.sandbox.Pay(ctx, api.Attempt{PortOne: window}); err != nil {
		return err
	}
	j.tale.charged = window.TotalAmount
	if status, err := j.confirm(ctx); err != nil || status != api.Paid {
		return err
	}
	return j.collect(ctx, j.redeem)
}
