package financepg

import (
	"bytes"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/batch"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Accounts implements financeports.Accounts.
type Accounts struct {
	DB *postgres.DB
}

type accountRow struct {
	bun.BaseModel `bun:"table:store_accounts"`

	StoreID  uuid.UUID `bun:",pk"`
	Carried  money.KRW
	LastWeek pgstore.Date
	DueWeek  pgstore.Date

	StoreName string `bun:",scanonly"`
}

func (r accountRow) state() statement.AccountState {
	return statement.AccountState{StoreID: r.StoreID, Carried: r.Carried, LastWeek: calendar.BookWeek(r.LastWeek), DueWeek: calendar.BookWeek(r.DueWeek)}
}

func (a *Accounts) Get(ctx context.Context, storeID uuid.UUID) (statement.AccountState, error) {
	row := accountRow{StoreID: storeID}
	err := a.DB.Conn(ctx).NewSelect().Model(&row).WherePK().Scan(ctx)
	return row.state(), pgstore.OrMissing(err, nil)
}

func (a *Accounts) Save(ctx context.Context, s statement.AccountState) error {
	row := accountRow{StoreID: s.StoreID, Carried: s.Carried, LastWeek: pgstore.Date(s.LastWeek), DueWeek: pgstore.Date(s.DueWeek)}
	_, err := a.DB.Conn(ctx).NewInsert().Model(&row).On("CONFLICT (store_id) DO UPDATE").Returning("").Exec(ctx)
	return err
}

type dueStore struct {
	ID    uuid.UUID
	DueAt time.Time
}

// Due has the stores with lines first. A store's other lines are gone by the time that the next batch is read.
func (a *Accounts) Due(ctx context.Context, before calendar.BookWeek) batch.Backlog[uuid.UUID] {
	return func(yield func([]uuid.UUID, error) bool) {
		for _, due := range []pgstore.Fragment{
			bun.SafeQuery("SELECT store_id AS id, due_at FROM statement_lines WHERE week IS NULL AND due_at < ?", before.Start()),
			// Nobody is left to read an erased store's bill each week.
			bun.SafeQuery(`SELECT store_id AS id, due_week AS due_at FROM store_accounts
				WHERE due_week < ? AND (SELECT erased_at IS NULL FROM stores WHERE stores.id = store_id)`, before.Monday()),
		} {
			for ids, err := range pgstore.Backlog(ctx, a.DB, func(last dueStore) pgstore.Fragment {
				return bun.SafeQuery("SELECT * FROM (?) due WHERE true ?", due, pgstore.DueAfter("due_at", last.DueAt, last.ID))
			}, func(row dueStore) uuid.UUID { return row.ID }) {
				slices.SortFunc(ids, func(x, y uuid.UUID) int { return bytes.Compare(x[:], y[:]) })
				if !yield(slices.Compact(ids), err) || err != nil {
					return
				}
			}
		}
	}
}

// owedToStore gives the store "s" its accounts in the journal, as debts.
const owedToStore = `LATERAL (
	SELECT coalesce(-sum(store), 0)::bigint AS store, coalesce(-sum(transfers), 0)::bigint AS transfers FROM journal WHERE store_id = s.id) owed`

const openPayout = "status NOT IN ('paid', 'paid_by_hand', 'netted')"

func (a *Accounts) Balance(ctx context.Context, storeID uuid.UUID) (balance statement.Balance, err error) {
	err = a.DB.Conn(ctx).NewRaw(`
		SELECT owed.*, open.*, (SELECT carried FROM store_accounts WHERE store_id = s.id),
			(SELECT -sum(entry.store)::bigint FROM statement_lines lines, `+entryOfLine+` WHERE lines.store_id = s.id AND week IS NULL) AS unstated
		FROM stores s, `+owedToStore+`, LATERAL (
			SELECT sum(amount) FILTER (WHERE NOT transferred)::bigint AS unsent, sum(amount) FILTER (WHERE transferred)::bigint AS unpaid
			FROM payouts WHERE store_id = s.id AND `+openPayout+`) open
		WHERE s.id = ?`, storeID).Scan(ctx, &balance)
	return balance, pgstore.OrMissing(err, store.ErrNotFound)
}

func (a *Accounts) Bills(ctx context.Context, request page.Request) (list page.List[financeports.Named[statement.AccountState]], _ error) {
	after, err := page.After[uuid.UUID](request)
	if err != nil {
		return list, err
	}
	var rows []accountRow
	err = a.DB.Conn(ctx).NewRaw(`
		SELECT *, (SELECT name FROM stores WHERE id = store_id) AS store_name FROM store_accounts WHERE carried < 0 AND store_id > ? ORDER BY store_id LIMIT ?`,
		convert.OrZero(after), request.Limit+1).Scan(ctx, &rows)
	if err != nil {
		return list, err
	}
	cut, err := page.Cut(request, rows, func(row accountRow) uuid.UUID { return row.StoreID })
	return page.Map(cut, func(row accountRow) financeports.Named[statement.AccountState] {
		return financeports.Named[statement.AccountState]{Item: row.state(), StoreName: row.StoreName}
	}), err
}
