package finance

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/batch"
	"lastcall/platform/page"
)

// Statements issues each store's weekly statements, and shows them.
type Statements struct {
	Updater  *Updater
	Guard    *catalog.Guard
	Clock    ports.Clock
	Accounts financeports.Accounts
	Issued   financeports.Statements
	Waiting  financeports.Lines
	Payouts  financeports.Payouts
	Sellers  financeports.Sellers
}

// IssueDue makes the statements of the weeks that are over.
func (s *Statements) IssueDue(ctx context.Context) error {
	return batch.RunIDs(ctx, s.Accounts.Due(ctx, calendar.WeekAt(s.Clock.Now())), func(ctx context.Context, storeID uuid.UUID) error {
		return s.Updater.Update(ctx, storeID, s.issueAll)
	})
}

func (s *Statements) issueAll(ctx context.Context, account *statement.Account, shop store.State, now time.Time) error {
	for thisWeek := calendar.WeekAt(now); ; {
		firstDue, err := s.Waiting.FirstDue(ctx, shop.ID)
		week := account.NextWeek(firstDue)
		if err != nil || week == "" {
			return err
		}
		if week >= thisWeek {
			return s.Waiting.Postpone(ctx, shop.ID, thisWeek.Start())
		}
		if err := s.issue(ctx, account, shop, week, now); err != nil {
			return err
		}
	}
}

func (s *Statements) issue(ctx context.Context, account *statement.Account, shop store.State, week calendar.BookWeek, now time.Time) error {
	key := statement.Key{StoreID: shop.ID, Week: week}
	lines, err := s.Waiting.Take(ctx, key)
	if err != nil {
		return err
	}
	earlier, err := s.Payouts.Get(ctx, key)
	if err != nil {
		return err
	}
	issued, payout := account.Issue(week, lines, earlier.Status != "")
	if payout != nil {
		if err := s.Payouts.Save(ctx, *payout, now); err != nil {
			return err
		}
	}
	if err := s.Issued.Add(ctx, issued); err != nil || issued.Payable == 0 || len(lines) == 0 {
		return err
	}
	return s.Sellers.StatementIssued(ctx, shop, issued, now)
}

// Balance returns what the marketplace owes the store now.
func (s *Statements) Balance(ctx context.Context, actor access.Actor, storeID uuid.UUID) (statement.Balance, error) {
	if err := s.Guard.Check(ctx, actor, access.ViewStatements, storeID); err != nil {
		return statement.Balance{}, err
	}
	return s.Accounts.Balance(ctx, storeID)
}

// List returns the store's statements, newest first.
func (s *Statements) List(ctx context.Context, actor access.Actor, storeID uuid.UUID, request page.Request) (page.List[statement.Outcome], error) {
	if err := s.Guard.Check(ctx, actor, access.ViewStatements, storeID); err != nil {
		return page.List[statement.Outcome]{}, err
	}
	return s.Issued.OfStore(ctx, storeID, request)
}

// Lines returns a statement with its entries.
func (s *Statements) Lines(ctx context.Context, actor access.Actor, storeID uuid.UUID, id string) (statement.Statement, []journal.Entry, error) {
	if err := s.Guard.Check(ctx, actor, access.ViewStatements, storeID); err != nil {
		return statement.Statement{}, nil, err
	}
	key, err := statement.ParseID(id)
	if err != nil || key.StoreID != storeID {
		return statement.Statement{}, nil, statement.ErrNotFound
	}
	issued, err := s.Issued.Get(ctx, key)
	if err != nil {
		return issued, nil, err
	}
	lines, err := s.Waiting.Of(ctx, key)
	return issued, lines, err
}
