package sagatest

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/batch"
)

// books stand for the tables that the store's orders share.
type books struct {
	shop       store.State
	account    statement.AccountState
	entries    []journal.Entry
	lines      []line
	statements []statement.Statement
	payouts    []payoutRow
}

// line has no dueAt until its order has ended, and no week until a statement has taken it.
type line struct {
	*journal.Entry
	dueAt time.Time
	week  calendar.BookWeek
}

func (l line) waitsBefore(at time.Time) bool {
	return l.week == "" && !l.dueAt.IsZero() && l.dueAt.Before(at)
}

// snapshot copies the rows that change in place.
func (b *books) snapshot() books {
	copied := *b
	copied.lines, copied.payouts = slices.Clone(b.lines), slices.Clone(b.payouts)
	return copied
}

type storedJournal struct {
	financeports.Journal
	*books
}

// Append refuses a key that is taken. It lets in an entry that does not balance, so that the test is what finds one.
func (j storedJournal) Append(_ context.Context, entries []journal.Entry) error {
	for _, e := range entries {
		if slices.ContainsFunc(j.entries, func(old journal.Entry) bool { return old.Reference == e.Reference && old.Number == e.Number }) {
			return fmt.Errorf("entry %d of %s is written a second time", e.Number, e.Reference)
		}
		j.entries = append(j.entries, e)
	}
	return nil
}

func (j storedJournal) AppendWithLines(ctx context.Context, entries []journal.Entry, dueAt time.Time) error {
	for _, e := range entries {
		if e.EntersStatement() {
			j.lines = append(j.lines, line{Entry: &e, dueAt: dueAt})
		}
	}
	return j.Append(ctx, entries)
}

func (j storedJournal) Of(_ context.Context, references ...string) (map[string][]journal.Entry, error) {
	booked := map[string][]journal.Entry{}
	for _, e := range j.entries {
		if slices.Contains(references, e.Reference) {
			booked[e.Reference] = append(booked[e.Reference], e)
		}
	}
	return booked, nil
}

func (j storedJournal) Lock(ctx context.Context, references ...string) (map[string][]journal.Entry, error) {
	return j.Of(ctx, references...)
}

type storedLines struct{ *books }

func (s storedLines) SetDue(_ context.Context, paymentID string, at time.Time) error {
	for i, l := range s.lines {
		if l.Reference == paymentID && l.week == "" {
			s.lines[i].dueAt = at
		}
	}
	return nil
}

func (s storedLines) FirstDue(context.Context, uuid.UUID) (first time.Time, _ error) {
	for _, l := range s.lines {
		if l.week == "" && first.IsZero() || l.waitsBefore(first) {
			first = l.dueAt
		}
	}
	return first, nil
}

func (s storedLines) Postpone(_ context.Context, _ uuid.UUID, until time.Time) error {
	for i, l := range s.lines {
		if l.waitsBefore(until) {
			s.lines[i].dueAt = until
		}
	}
	return nil
}

func (s storedLines) Take(_ context.Context, key statement.Key) (taken []journal.Entry, _ error) {
	end := key.Week.Next().Start()
	for i, l := range s.lines {
		if l.waitsBefore(end) {
			s.lines[i].week, taken = key.Week, append(taken, *l.Entry)
		}
	}
	return taken, nil
}

func (s storedLines) Of(_ context.Context, key statement.Key) (entries []journal.Entry, _ error) {
	for _, l := range s.lines {
		if l.week == key.Week {
			entries = append(entries, *l.Entry)
		}
	}
	return entries, nil
}

type storedStatements struct {
	financeports.Statements
	*books
}

func (s storedStatements) Add(ctx context.Context, issued statement.Statement) error {
	if _, err := s.Get(ctx, issued.Key); err == nil {
		return fmt.Errorf("statement %s is written a second time", issued.ID())
	}
	s.statements = append(s.statements, issued)
	return nil
}

func (s storedStatements) Get(_ context.Context, key statement.Key) (statement.Statement, error) {
	if i := slices.IndexFunc(s.statements, func(issued statement.Statement) bool { return issued.Key == key }); i >= 0 {
		return s.statements[i], nil
	}
	return statement.Statement{}, statement.ErrNotFound
}

type storedAccount struct {
	financeports.Accounts
	*books
}

func (a storedAccount) Get(context.Context, uuid.UUID) (statement.AccountState, error) {
	return a.account, nil
}

func (a storedAccount) Save(_ context.Context, state statement.AccountState) error {
	a.account = state
	return nil
}

func (a storedAccount) Due(_ context.Context, before calendar.BookWeek) batch.Backlog[uuid.UUID] {
	start := before.Start()
	if a.account.DueWeek != "" && a.account.DueWeek < before || slices.ContainsFunc(a.lines, func(l line) bool { return l.waitsBefore(start) }) {
		return fixture.Backlog(a.shop.ID)
	}
	return fixture.Backlog[uuid.UUID]()
}

func (a storedAccount) Balance(context.Context, uuid.UUID) (statement.Balance, error) {
	balance := statement.Balance{Carried: a.account.Carried}
	for _, e := range a.entries {
		balance.Store, balance.Transfers = balance.Store-e.Store, balance.Transfers-e.Transfers
	}
	for _, l := range a.lines {
		if l.week == "" {
			balance.Unstated -= l.Store
		}
	}
	for _, p := range a.payouts {
		switch {
		case p.Status == statement.Paid || p.Status == statement.PaidByHand || p.Status == statement.Netted:
		case p.Transferred:
			balance.Unpaid += p.Amount
		default:
			balance.Unsent += p.Amount
		}
	}
	return balance, nil
}
