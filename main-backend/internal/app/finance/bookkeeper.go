package finance

import (
	"context"
	"errors"
	"time"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/main-backend/internal/ports/orderingports"
)

// Bookkeeper writes the journal's entries for payments.
type Bookkeeper struct {
	Tx      ports.Transactor
	Clock   ports.Clock
	Journal financeports.Journal
	Lines   financeports.Lines
	Stores  catalogports.Stores
}

// OrderChanged implements orderingports.Subscriber.
func (b *Bookkeeper) OrderChanged(ctx context.Context, change orderingports.OrderChange) error {
	before, after, now := change.Effects.Before, change.Order, change.Conditions.Now
	dueAt := statement.LineDueAt(after, now)
	if before.Status.Uncollected() && !after.Status.Open() || before.Disputed() != after.Disputed() {
		if err := b.Lines.SetDue(ctx, after.PaymentID, dueAt); err != nil {
			return err
		}
	}
	// After a restore, the ledger and the journal can lack what the order has had all along.
	if !journal.MovesMoney(before, after) && len(change.Effects.Ledger) == 0 {
		return nil
	}
	payment := journal.OpenPayment(nil)
	if !before.CapturedAt.IsZero() {
		booked, err := b.Journal.Lock(ctx, after.PaymentID)
		if err != nil {
			return err
		}
		payment = journal.OpenPayment(booked[after.PaymentID])
		payment.Import(before)
	}
	payment.Follow(after, now)
	return b.Journal.AppendWithLines(ctx, payment.NewEntries(), dueAt)
}

// ChargeDecided implements orderingports.LostCharges.
func (b *Bookkeeper) ChargeDecided(ctx context.Context, charge order.LostCharge) error {
	// A restore can have lost the store too. Its own account is then nothing to the books, and the marketplace's needs a store only to pay it.
	_, err := b.Stores.Get(ctx, charge.StoreID)
	switch lost := errors.Is(err, store.ErrNotFound); {
	case lost && !charge.OnMarketplace:
		return nil
	case lost && !charge.Kept:
		charge.StoreID = audit.Marketplace
	case err != nil:
		return err
	}
	return b.Tx.InTx(ctx, func(ctx context.Context) error {
		booked, err := b.Journal.Lock(ctx, charge.PaymentID)
		if err != nil {
			return err
		}
		payment, now := journal.OpenPayment(booked[charge.PaymentID]), b.Clock.Now()
		payment.FollowLost(charge, now)
		return b.Journal.AppendWithLines(ctx, payment.NewEntries(), now)
	})
}

// PaidByStore implements orderingports.RefundPayers.
func (b *Bookkeeper) PaidByStore(ctx context.Context, paymentID string) (money.KRW, error) {
	booked, err := b.Journal.Of(ctx, paymentID)
	return journal.OpenPayment(booked[paymentID]).PaidByStore(), err
}

// SetPaidByStore implements orderingports.RefundPayers.
func (b *Bookkeeper) SetPaidByStore(ctx context.Context, o order.State, total money.KRW, operator string, now time.Time) error {
	booked, err := b.Journal.Lock(ctx, o.PaymentID)
	if err != nil {
		return err
	}
	payment := journal.OpenPayment(booked[o.PaymentID])
	if err := payment.SetPaidByStore(o, total, operator, now); err != nil {
		return err
	}
	return b.Journal.AppendWithLines(ctx, payment.NewEntries(), statement.LineDueAt(o, now))
}
