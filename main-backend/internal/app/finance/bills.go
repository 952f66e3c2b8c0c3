package finance

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/page"
)

// Bills is how operators record what stores pay the marketplace.
type Bills struct {
	Updater     *Updater
	Idempotency *app.Idempotency
	Accounts    financeports.Accounts
	Journal     financeports.Journal
}

// Booking is an entry that an operator has made, and the account after it.
type Booking struct {
	journal.Entry
	Account statement.AccountState
}

// Subject implements app.Result.
func (b Booking) Subject() ports.Subject { return ports.Subject{StoreID: b.StoreID} }

// List returns the stores that have a bill.
func (s *Bills) List(ctx context.Context, actor access.Actor, request page.Request) (page.List[financeports.Named[statement.AccountState]], error) {
	if err := actor.Check(access.ManageFinance); err != nil {
		return page.List[financeports.Named[statement.AccountState]]{}, err
	}
	return s.Accounts.Bills(ctx, request)
}

// RecordPayment notes that a store has paid some or all of its bill.
func (s *Bills) RecordPayment(ctx context.Context, actor access.Actor, storeID uuid.UUID, amount money.KRW, request app.Request[Booking]) error {
	if err := actor.Check(access.ManageFinance); err != nil {
		return err
	}
	return s.book(ctx, storeID, request.For(actor, "recordStorePayment", storeID), func(_ context.Context, account *statement.Account) error {
		return account.RecordPayment(uuid.Must(uuid.NewV7()), amount, actor.Name)
	})
}

// ReversePayment takes back one that was recorded wrongly.
func (s *Bills) ReversePayment(ctx context.Context, actor access.Actor, storeID, paymentID uuid.UUID, amount money.KRW, request app.Request[Booking]) error {
	if err := actor.Check(access.ManageFinance); err != nil {
		return err
	}
	return s.book(ctx, storeID, request.For(actor, "reverseStorePayment", storeID, paymentID), func(ctx context.Context, account *statement.Account) error {
		booked, err := s.Journal.Of(ctx, paymentID.String())
		if err != nil {
			return err
		}
		return account.ReversePayment(booked[paymentID.String()], amount, actor.Name)
	})
}

func (s *Bills) book(ctx context.Context, storeID uuid.UUID, request app.Request[Booking], decide func(context.Context, *statement.Account) error) error {
	return app.Once(ctx, s.Idempotency, request, func(ctx context.Context) (booking Booking, err error) {
		err = s.Updater.Update(ctx, storeID, func(ctx context.Context, account *statement.Account, _ store.State, _ time.Time) error {
			if err := decide(ctx, account); err != nil {
				return err
			}
			booking = Booking{Entry: account.Entries()[0], Account: account.State()}
			return nil
		})
		return booking, err
	})
}
