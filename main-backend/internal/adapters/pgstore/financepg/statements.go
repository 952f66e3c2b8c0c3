package financepg

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Statements implements financeports.Statements.
type Statements struct {
	DB *postgres.DB
}

type statementRow struct {
	bun.BaseModel `bun:"table:statements"`

	StoreID    uuid.UUID    `bun:",pk"`
	Week       pgstore.Date `bun:",pk"`
	IssuedAt   time.Time
	Sales      money.KRW
	Refunds    money.KRW
	OwnSales   money.KRW
	OwnRefunds money.KRW
	Fee        money.KRW
	FeeVAT     money.KRW `bun:"fee_vat"`
	Settled    money.KRW
	Covered    money.KRW
	CarriedIn  money.KRW
	Payable    money.KRW

	Latest     bool      `bun:",scanonly"`
	CarriedOut money.KRW `bun:",scanonly"`
}

func (r statementRow) statement() statement.Statement {
	return statement.Statement{
		Key: statement.Key{StoreID: r.StoreID, Week: calendar.BookWeek(r.Week)}, IssuedAt: r.IssuedAt.UTC(), CarriedIn: r.CarriedIn, Payable: r.Payable,
		Figures: journal.Figures{
			Sales: r.Sales, Refunds: r.Refunds, OwnSales: r.OwnSales, OwnRefunds: r.OwnRefunds, Fee: r.Fee, FeeVAT: r.FeeVAT, Settled: r.Settled, Covered: r.Covered,
		},
	}
}

func (s *Statements) Add(ctx context.Context, i statement.Statement) error {
	_, err := s.DB.Conn(ctx).NewInsert().Model(&statementRow{
		StoreID: i.StoreID, Week: pgstore.Date(i.Week), IssuedAt: i.IssuedAt, CarriedIn: i.CarriedIn, Payable: i.Payable,
		Sales: i.Sales, Refunds: i.Refunds, OwnSales: i.OwnSales, OwnRefunds: i.OwnRefunds, Fee: i.Fee, FeeVAT: i.FeeVAT, Settled: i.Settled, Covered: i.Covered,
	}).Returning("").Exec(ctx)
	return err
}

func (s *Statements) Get(ctx context.Context, key statement.Key) (statement.Statement, error) {
	row := statementRow{StoreID: key.StoreID, Week: pgstore.Date(key.Week)}
	err := s.DB.Conn(ctx).NewSelect().Model(&row).WherePK().Scan(ctx)
	return row.statement(), pgstore.OrMissing(err, statement.ErrNotFound)
}

func (s *Statements) OfStore(ctx context.Context, storeID uuid.UUID, request page.Request) (page.List[statement.Outcome], error) {
	before, err := page.After[time.Time](request)
	if err != nil {
		return page.List[statement.Outcome]{}, err
	}
	var rows []statementRow
	err = s.DB.Conn(ctx).NewRaw(`
		SELECT s.*, next.week IS NULL AS latest, coalesce(next.carried_in, (SELECT carried FROM store_accounts WHERE store_id = ?0)) AS carried_out
		FROM statements s LEFT JOIN LATERAL (SELECT week, carried_in FROM statements WHERE store_id = ?0 AND week > s.week ORDER BY week LIMIT 1) next ON true
		WHERE s.store_id = ?0 AND s.week < coalesce((?1::timestamptz AT TIME ZONE 'UTC')::date, 'infinity') ORDER BY s.week DESC LIMIT ?2`,
		storeID, before, request.Limit+1).Scan(ctx, &rows)
	if err != nil || len(rows) == 0 {
		return page.List[statement.Outcome]{Items: []statement.Outcome{}}, err
	}
	payouts, err := (&Payouts{DB: s.DB}).all(ctx, "store_id = ? AND week BETWEEN ? AND ?", storeID, rows[len(rows)-1].Week, rows[0].Week)
	if err != nil {
		return page.List[statement.Outcome]{}, err
	}
	return page.Cut(request, convert.Slice(rows, func(row statementRow) statement.Outcome {
		outcome := statement.Outcome{Statement: row.statement(), Latest: row.Latest, CarriedOut: row.CarriedOut}
		if i := slices.IndexFunc(payouts, func(p statement.Payout) bool { return p.Key == outcome.Key }); i >= 0 {
			outcome.Payout = payouts[i]
		}
		return outcome
	}), func(o statement.Outcome) time.Time { return o.Week.Monday().Start(time.UTC) })
}
