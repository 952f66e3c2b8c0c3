package chaos

import (
	"context"
	"slices"

	"lastcall/deploy/local/devstack/api"
)

// doPeoplesPart ends what rightly waits for someone: the card company decides on the refunds that it deferred,
// and an operator pays by hand every other one that it refused, retries the rest, and decides the ignored complaints.
func (m *market) doPeoplesPart(ctx context.Context, final outcome) error {
	if err := m.decideIgnored(ctx); err != nil {
		return err
	}
	for id, books := range final.books {
		if books.RefundsRequested == 0 {
			continue
		}
		verdict := []string{"succeeded", "failed"}[id[len(id)-1]%2]
		if _, err := m.sandbox.ResolveRefund(ctx, id, verdict, id[len(id)-2]%2 == 0); err != nil {
			return err
		}
	}
	failed, err := m.operator.Refunds(ctx, m.operator.MainURL, api.RefundFailed)
	for i, refund := range failed {
		if i%2 == 0 && m.plan.Scenario != Restore { // A restore forgets some of what people did, and so what they would expect to be owed.
			if err = m.refundByHand(ctx, refund.PaymentID, final); err == nil {
				continue
			} else if unlessConflict(err) != nil {
				return err
			}
		}
		if _, err = m.operator.RetryRefund(ctx, m.operator.MainURL, refund.PaymentID); err != nil {
			return err
		}
	}
	return err
}

// refundByHand pays what people's actions leave owed, half of the time with the shop's own money.
// That is refused if the gateway has paid some since the reading.
func (m *market) refundByHand(ctx context.Context, paymentID string, final outcome) error {
	t := m.tales[slices.IndexFunc(m.tales, func(t *tale) bool { return t.placed.PaymentID == paymentID })]
	owed := t.charged - t.kept(final.orders[t.placed.ID].Status) - t.money.CameBack(final.books[paymentID].Refunded)
	if _, err := m.operator.TakeOverRefund(ctx, m.operator.MainURL, paymentID); err != nil {
		return err
	}
	_, err := m.operator.SettleRefund(ctx, m.operator.MainURL, paymentID, api.Settlement{Amount: owed, Note: "Bank transfer"})
	if err != nil {
		return err
	}
	if t.money.Settle(owed); paymentID[len(paymentID)-1]%2 == 0 {
		t.paidByStore += owed
		_, err = m.operator.SetPaidByStore(ctx, paymentID, t.paidByStore)
	}
	return err
}
