package orderingpg

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/batch"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Ledger implements orderingports.Ledger.
type Ledger struct {
	DB *postgres.DB
}

// LedgerRow is a row of the sales ledger. The reports read it too.
type LedgerRow struct {
	bun.BaseModel `bun:"table:sales_ledger"`

	ID           int64 `bun:",pk,autoincrement"`
	Kind         ledger.Kind
	RecordedAt   time.Time
	LaterDate    pgstore.Date
	TimeZone     calendar.Zone
	StoreID      uuid.UUID
	BusinessDate pgstore.Date
	OrderID      uuid.UUID
	PaymentID    string
	ProductID    uuid.NullUUID
	ProductName  string
	Units        int
	UnitPrice    money.KRW
	Amount       money.KRW
}

var (
	ledgerTable  = postgres.TableOf[LedgerRow]()
	markAppended = " RETURNING " + ledgerTable.Columns("") + `),
		marked AS (INSERT INTO ledger_markers (store_id, minute) SELECT DISTINCT store_id, date_trunc('minute', recorded_at) FROM appended)
		TABLE appended`
)

func (r LedgerRow) Entry() ledger.Entry {
	return ledger.Entry{
		ID: r.ID, Kind: r.Kind, At: r.RecordedAt, Day: store.DayID{StoreID: r.StoreID, Date: calendar.Date(r.BusinessDate)},
		RecordedOn: calendar.Date(cmp.Or(r.LaterDate, r.BusinessDate)), Zone: r.TimeZone,
		OrderID: r.OrderID, PaymentID: r.PaymentID, ProductID: r.ProductID.UUID, ProductName: r.ProductName,
		Units: r.Units, UnitPrice: r.UnitPrice, Amount: r.Amount,
	}
}

func (l *Ledger) Append(ctx context.Context, entries []ledger.Entry) ([]ledger.Entry, error) {
	rows := convert.Slice(entries, func(e ledger.Entry) LedgerRow {
		row := LedgerRow{
			Kind: e.Kind, RecordedAt: e.At, StoreID: e.Day.StoreID, BusinessDate: pgstore.Date(e.Day.Date),
			OrderID: e.OrderID, PaymentID: e.PaymentID, TimeZone: e.Zone,
			ProductID: pgstore.NullUUID(e.ProductID), ProductName: e.ProductName,
			Units: e.Units, UnitPrice: e.UnitPrice, Amount: e.Amount,
		}
		if e.RecordedOn != e.Day.Date {
			row.LaterDate = pgstore.Date(e.RecordedOn)
		}
		return row
	})
	insert, args := ledgerTable.Insert(rows...)
	stored, err := postgres.All[LedgerRow](ctx, l.DB, "WITH appended AS ("+insert+markAppended, args...)
	return convert.Slice(stored, LedgerRow.Entry), err
}

func (l *Ledger) OfPayment(ctx context.Context, paymentID string) ([]ledger.Entry, error) {
	rows, err := postgres.All[LedgerRow](ctx, l.DB, ledgerTable.Select("WHERE payment_id = $1 ORDER BY id"), paymentID)
	return convert.Slice(rows, LedgerRow.Entry), err
}

// SoldOn searches by time for the index, with a margin for the replicas' clocks.
func (l *Ledger) SoldOn(ctx context.Context, day store.Day) batch.Backlog[uuid.UUID] {
	const margin = time.Hour
	return pgstore.Backlog(ctx, l.DB, func(last LedgerRow) pgstore.Fragment {
		return bun.SafeQuery(`
			SELECT DISTINCT recorded_at, order_id FROM sales_ledger
			WHERE store_id = ?0 AND recorded_at BETWEEN ?1 AND ?2 AND (recorded_at, order_id) > (?1, ?3) AND business_date = ?4 AND kind = 'sale'
			ORDER BY recorded_at, order_id`,
			day.StoreID, cmp.Or(last.RecordedAt, day.OpensAt.Add(-margin)), day.ClosesAt.Add(margin), last.OrderID, pgstore.Date(day.Date))
	}, func(row LedgerRow) uuid.UUID { return row.OrderID })
}

func (l *Ledger) Tally(ctx context.Context, ref order.Ref, recordedOn calendar.Date, tally ledger.Tally) error {
	return l.DB.Write(ctx, `
		INSERT INTO sales_tallies (store_id, recorded_on, order_id, meals_saved, owed, settled_outside, covered) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		ref.Day.StoreID, pgstore.Date(recordedOn), ref.ID, tally.MealsSaved, tally.Owed, tally.SettledOutside, tally.Covered)
}
