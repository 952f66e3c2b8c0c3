package sagatest

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// Entry is one of the journal's.
type Entry = journal.Entry

// Statement is a week's.
type Statement = statement.Statement

// Payout pays a statement.
type Payout = statement.Payout

// Balance is what the marketplace owes the store.
type Balance = statement.Balance

// StoreSetup is the world around the store's books.
type StoreSetup struct {
	ID        uuid.UUID
	Clock     ports.Clock
	Transfers Transfers
	// BeforeCommit can fail a change to a statement, a payout or the bill.
	BeforeCommit func() error
}

// Store is what its orders share: the commission, and the books with their use cases.
type Store struct {
	books      *books
	rate       commission.Rate
	bookkeeper *finance.Bookkeeper
	statements *finance.Statements
	payouts    *finance.Payouts
	bills      *finance.Bills
}

// OpenStore returns a published one with empty books.
func OpenStore(setup StoreSetup) *Store {
	b := &books{shop: store.State{ID: setup.ID, Status: store.Published}, account: statement.AccountState{StoreID: setup.ID}}
	clock, entries, lines, accounts, payouts := setup.Clock, storedJournal{books: b}, storedLines{b}, storedAccount{books: b}, storedPayouts{books: b}
	updater := &finance.Updater{
		Tx: transactor{memory: &memory{}, books: b, beforeCommit: setup.BeforeCommit}, Clock: clock, Stores: stores{books: b},
		Accounts: accounts, Payouts: payouts, Journal: entries, Sellers: untold{}, Alerts: unalerted{}, Subscriber: untold{},
	}
	return &Store{
		books:      b,
		bookkeeper: &finance.Bookkeeper{Clock: clock, Journal: entries, Lines: lines},
		statements: &finance.Statements{
			Updater: updater, Guard: &catalog.Guard{}, Clock: clock, Accounts: accounts, Issued: storedStatements{books: b}, Waiting: lines, Payouts: payouts, Sellers: untold{},
		},
		payouts: &finance.Payouts{Updater: updater, Clock: clock, Payouts: payouts, Transfers: transfers{setup.Transfers}},
		bills:   &finance.Bills{Updater: updater, Accounts: accounts, Journal: entries},
	}
}

// Journal has the oldest entry first, like Statements and Payouts.
func (s *Store) Journal() []Entry { return s.books.entries }

func (s *Store) Statements() []Statement { return s.books.statements }

func (s *Store) Payouts() []Payout { return storedPayouts{books: s.books}.all() }

func (s *Store) Balance(ctx context.Context) (Balance, error) {
	return s.statements.Balance(ctx, operator, s.books.shop.ID)
}

// AddUpLines returns what a statement's lines come to now.
func (s *Store) AddUpLines(ctx context.Context, id string) (journal.Figures, error) {
	_, lines, err := s.statements.Lines(ctx, operator, s.books.shop.ID, id)
	return journal.Sum(lines...), err
}

// SetCommission changes the rate that each of the store's days shows.
func (s *Store) SetCommission(basisPoints int, fixed int64) {
	s.rate = commission.Rate{BasisPoints: basisPoints, Fixed: money.KRW(fixed)}
}

// SetSuspended changes the status alone. Closing the day is up to the caller.
func (s *Store) SetSuspended(suspended bool) {
	s.books.shop.Status = store.Published
	if suspended {
		s.books.shop.Status = store.Suspended
	}
}

// IssueStatements makes one pass of a job, like SendPayout and FollowPayout.
func (s *Store) IssueStatements(ctx context.Context) error { return s.statements.IssueDue(ctx) }

func (s *Store) SendPayout(ctx context.Context) error { return s.payouts.SendDue(ctx) }

func (s *Store) FollowPayout(ctx context.Context) error { return s.payouts.FollowSent(ctx) }

// RefreshPayout and the methods below are an operator's.
func (s *Store) RefreshPayout(ctx context.Context, id string) error {
	return errorOf(s.payouts.Refresh(ctx, operator, id))
}

func (s *Store) PayByHand(ctx context.Context, id string, amount int64) error {
	return s.payouts.PayByHand(ctx, operator, id, money.KRW(amount), false, app.Request[finance.SavedPayout]{Reply: unread[finance.SavedPayout]{}})
}

func (s *Store) RecordPayment(ctx context.Context, amount int64) error {
	return s.bills.RecordPayment(ctx, operator, s.books.shop.ID, money.KRW(amount), app.Request[finance.Booking]{Reply: unread[finance.Booking]{}})
}

func (s *Store) ReversePayment(ctx context.Context, reference string, amount int64) error {
	return s.bills.ReversePayment(ctx, operator, s.books.shop.ID, uuid.MustParse(reference), money.KRW(amount), app.Request[finance.Booking]{Reply: unread[finance.Booking]{}})
}

type unread[R app.Result] struct{}

func (unread[R]) Fill(R) {}
