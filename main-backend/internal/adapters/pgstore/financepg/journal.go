package financepg

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Journal implements financeports.Journal.
type Journal struct {
	DB *postgres.DB
}

type entryRow struct {
	bun.BaseModel `bun:"table:journal"`

	Reference     string `bun:",pk"`
	Number        int    `bun:",pk"`
	Corrects      int
	Kind          journal.Kind
	BookedAt      time.Time
	StoreID       uuid.UUID
	OrderID       uuid.NullUUID
	OnMarketplace bool
	Imported      bool
	Operator      string
	Amount        money.KRW
	postingColumns
	VAT    money.KRW `bun:"vat"`
	Exempt money.KRW
}

type postingColumns struct {
	Gateway      money.KRW
	Bank         money.KRW
	Customers    money.KRW
	Store        money.KRW
	Transfers    money.KRW
	Fees         money.KRW
	FeeVAT       money.KRW `bun:"fee_vat"`
	Covered      money.KRW `bun:"covered_refunds"`
	StoreGateway money.KRW
	StoreTakings money.KRW
}

var (
	entryTable = postgres.TableOf[entryRow]()
	entriesOf  = entryTable.Select("WHERE reference = ANY ($1) ORDER BY reference, number")
)

func newEntryRow(e journal.Entry) entryRow {
	return entryRow{
		Reference: e.Reference, Number: e.Number, Corrects: e.Corrects, Kind: e.Kind, BookedAt: e.BookedAt, StoreID: e.StoreID,
		OrderID: pgstore.NullUUID(e.OrderID), OnMarketplace: e.OnMarketplace, Imported: e.Imported, Operator: e.Operator,
		Amount: e.Amount, postingColumns: postingColumns(e.Postings), VAT: e.VAT, Exempt: e.Exempt,
	}
}

func (r entryRow) entry() journal.Entry {
	return journal.Entry{
		Reference: r.Reference, Number: r.Number, Corrects: r.Corrects, Kind: r.Kind, BookedAt: r.BookedAt.UTC(), StoreID: r.StoreID,
		OrderID: r.OrderID.UUID, OnMarketplace: r.OnMarketplace, Imported: r.Imported, Operator: r.Operator,
		Amount: r.Amount, Postings: journal.Postings(r.postingColumns), Turnover: journal.Turnover{VAT: r.VAT, Exempt: r.Exempt},
	}
}

func (j *Journal) Append(ctx context.Context, entries []journal.Entry) error {
	if len(entries) == 0 {
		return nil
	}
	rows := convert.Slice(entries, newEntryRow)
	_, err := j.DB.Conn(ctx).NewInsert().Model(&rows).Returning("").Exec(ctx)
	return err
}

// AppendWithLines is one statement, since every purchase runs it.
func (j *Journal) AppendWithLines(ctx context.Context, entries []journal.Entry, dueAt time.Time) error {
	if len(entries) == 0 {
		return nil
	}
	var lines []int
	for _, entry := range entries {
		if entry.EntersStatement() {
			lines = append(lines, entry.Number)
		}
	}
	insert, args := entryTable.Insert(convert.Slice(entries, newEntryRow)...)
	return j.DB.Write(ctx, postgres.Statement(fmt.Sprintf(`
		WITH booked AS (%s RETURNING reference, number, store_id)
		INSERT INTO statement_lines SELECT *, $%d::timestamptz FROM booked WHERE number = ANY ($%d::integer[])`, insert, len(args)+1, len(args)+2)),
		append(args, convert.Instant(dueAt), lines)...)
}

func (j *Journal) Of(ctx context.Context, references ...string) (map[string][]journal.Entry, error) {
	booked := make(map[string][]journal.Entry, len(references))
	if len(references) == 0 {
		return booked, nil
	}
	rows, err := postgres.All[entryRow](ctx, j.DB, entriesOf, references)
	for _, row := range rows {
		booked[row.Reference] = append(booked[row.Reference], row.entry())
	}
	return booked, err
}

// Lock takes advisory locks, since a reference may have no row yet. They are taken in one order.
func (j *Journal) Lock(ctx context.Context, references ...string) (map[string][]journal.Entry, error) {
	err := j.DB.Write(ctx, `
		SELECT pg_advisory_xact_lock(key) FROM (SELECT hashtextextended('journal ' || reference, 0) AS key FROM unnest($1::text[]) reference ORDER BY 1) keys`,
		references)
	if err != nil {
		return nil, err
	}
	return j.Of(ctx, references...)
}

type entryKey struct {
	BookedAt  time.Time `json:"at"`
	Reference string    `json:"reference"`
	Number    int       `json:"number"`
}

func (j *Journal) OfStore(ctx context.Context, storeID uuid.UUID, request page.Request) (page.List[journal.Entry], error) {
	before, err := page.After[entryKey](request)
	if err != nil {
		return page.List[journal.Entry]{}, err
	}
	var rows []entryRow
	query := j.DB.Conn(ctx).NewSelect().Model(&rows).Where("store_id = ?", storeID).
		OrderExpr("booked_at DESC, reference DESC, number DESC").Limit(int64(request.Limit) + 1)
	if before != nil {
		query.Where("(booked_at, reference, number) < (?, ?, ?)", before.BookedAt, before.Reference, before.Number)
	}
	if err := query.Scan(ctx); err != nil {
		return page.List[journal.Entry]{}, err
	}
	return page.Cut(request, convert.Slice(rows, entryRow.entry), func(e journal.Entry) entryKey { return entryKey{e.BookedAt, e.Reference, e.Number} })
}
