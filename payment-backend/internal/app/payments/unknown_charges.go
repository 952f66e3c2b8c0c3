package payments

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/fault"
)

var errCannotAsk = fault.Conflict("store_payment_unavailable", "PortOne cannot be asked about this payment until the store saves a working secret")

// Decision is an operator's, on a charge for which main-backend has found no order.
type Decision struct {
	PaymentID string
	// StoreID says where to look for a charge that has no record. It is zero for an id that is not this installation's.
	StoreID uuid.UUID
	Verdict payment.Verdict
	// Amount is what a refund pays back.
	Amount money.KRW
}

// Decide refunds the charge or marks it as kept. PortOne is asked first.
func (s *Recovery) Decide(ctx context.Context, decision Decision) (payment.State, error) {
	record, err := s.Payments.Get(ctx, decision.PaymentID)
	if fault.KindOf(err) == fault.KindNotFound && decision.StoreID == uuid.Nil {
		return record, payment.ErrNoCharge
	}
	if err != nil && fault.KindOf(err) != fault.KindNotFound {
		return record, err
	}
	decide := func(p *payment.Payment) error {
		if decision.Verdict == payment.VerdictKeep {
			return p.KeepCharge(decision.StoreID, s.Clock.Now())
		}
		return p.RefundCharge(decision.Amount, s.now())
	}
	return s.disown(ctx, record, decision.StoreID, decision.PaymentID, decide)
}

// disown notes that the payment has no order, and then lets decide act. A recorded charge needs no working secret for that:
// a refund looks at PortOne again before it sends.
func (s *Recovery) disown(ctx context.Context, record payment.State, storeID uuid.UUID, id string, decide func(*payment.Payment) error) (payment.State, error) {
	account, seen, err := s.ask(ctx, record, storeID, id)
	switch {
	case errors.Is(err, merchant.ErrRejected) && record.Charged():
	case errors.Is(err, merchant.ErrRejected):
		return record, errCannotAsk.Because(err)
	case err != nil:
		return record, err
	case record.ID == "" && seen.Status != payment.GatewayCharged:
		return record, payment.ErrNoCharge
	}
	fresh := payment.Restore(record)
	if record.ID == "" {
		fresh = payment.Found(storeID, account, seen, s.now())
	}
	return s.change(ctx, fresh, func(p *payment.Payment) error {
		p.Disown(seen, s.now())
		return decide(p)
	})
}

// ask looks in the account that the payment is pinned to, or in all that are open to the store if it has no record.
func (s *Recovery) ask(ctx context.Context, record payment.State, storeID uuid.UUID, id string) (merchant.Ref, payment.Snapshot, error) {
	if record.ID != "" {
		seen, err := s.Lookup.Pinned(ctx, record)
		return record.Merchant, seen, err
	}
	accounts, err := s.Merchants.OpenTo(ctx, storeID)
	if err != nil {
		return merchant.Ref{}, payment.Snapshot{}, err
	}
	return s.Lookup.Search(ctx, accounts, id)
}

// change stores fresh first, if the payment has no record.
func (s *Recovery) change(ctx context.Context, fresh *payment.Payment, decide func(*payment.Payment) error) (state payment.State, err error) {
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		if err := s.Payments.Add(ctx, fresh.State()); err != nil {
			return err
		}
		state, err = s.Updater.Update(ctx, fresh.State().ID, decide)
		return err
	})
	return state, err
}

func (s *Recovery) now() payment.Time {
	return payment.Time{Business: s.Clock.Now(), Real: s.Clock.Real()}
}
