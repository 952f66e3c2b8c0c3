package financepg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/batch"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

// The wait between turns at a payout doubles from the first to the longest.
const firstPayoutWait, longestPayoutWait = 2 * time.Second, 5 * time.Minute

const (
	isSuspended  = "(SELECT stores.status = 'suspended' FROM stores WHERE id = store_id)"
	payoutFields = "*, " + isSuspended + " AS store_suspended"
	isUnsent     = "status IN ('pending', 'held')"
	// needsPerson includes what a suspended store has been sent, which only the console can stop.
	needsPerson = "(status IN ('held', 'withheld', 'missing', 'failed') OR status = 'sending' AND obstacle <> ''" +
		" OR status IN ('pending', 'sending', 'sent') AND " + isSuspended + ")"
)

// Payouts implements financeports.Payouts.
type Payouts struct {
	DB *postgres.DB
}

type payoutRow struct {
	bun.BaseModel `bun:"table:payouts"`

	StoreID     uuid.UUID    `bun:",pk"`
	Week        pgstore.Date `bun:",pk"`
	Amount      money.KRW
	Netted      money.KRW
	Status      statement.PayoutStatus
	Obstacle    statement.Obstacle
	Transferred bool
	PaidAt      time.Time `bun:",nullzero"`
	ByHand      money.KRW
	ByHandAt    time.Time `bun:",nullzero"`
	Entries     int
	DueAt       time.Time `bun:",nullzero"`
	Turns       int

	StoreSuspended bool   `bun:",scanonly"`
	StoreName      string `bun:",scanonly"`
}

func (r payoutRow) payout() statement.Payout {
	return statement.Payout{
		Key: statement.Key{StoreID: r.StoreID, Week: calendar.BookWeek(r.Week)}, Amount: r.Amount, Netted: r.Netted, Status: r.Status, Obstacle: r.Obstacle,
		Transferred: r.Transferred, PaidAt: r.PaidAt.UTC(), Entries: r.Entries, StoreSuspended: r.StoreSuspended,
		ByHand: statement.HandPayment{Amount: r.ByHand, At: r.ByHandAt.UTC()},
	}
}

func (p *Payouts) Get(ctx context.Context, key statement.Key) (statement.Payout, error) {
	found, err := p.all(ctx, "store_id = ? AND week = ?", key.StoreID, key.Week.Monday())
	return append(found, statement.Payout{Key: key})[0], err
}

func (p *Payouts) Save(ctx context.Context, payout statement.Payout, now time.Time) error {
	row := payoutRow{
		StoreID: payout.StoreID, Week: pgstore.Date(payout.Week), Amount: payout.Amount, Netted: payout.Netted, Status: payout.Status, Obstacle: payout.Obstacle,
		Transferred: payout.Transferred, PaidAt: payout.PaidAt, Entries: payout.Entries, ByHand: payout.ByHand.Amount, ByHandAt: payout.ByHand.At,
	}
	if payout.Status == statement.Pending {
		row.DueAt = now
	} else if !payout.Finished() {
		row.DueAt = now.Add(firstPayoutWait)
	}
	_, err := p.DB.Conn(ctx).NewInsert().Model(&row).On("CONFLICT (store_id, week) DO UPDATE").Returning("").Exec(ctx)
	return err
}

func (p *Payouts) OfStore(ctx context.Context, storeID uuid.UUID) ([]statement.Payout, error) {
	return p.all(ctx, "store_id = ?", storeID)
}

func (p *Payouts) OfWeek(ctx context.Context, week calendar.BookWeek) batch.Backlog[statement.Payout] {
	return pgstore.Backlog(ctx, p.DB, func(last payoutRow) pgstore.Fragment {
		return bun.SafeQuery("SELECT "+payoutFields+" FROM payouts WHERE week = ? AND store_id > ? ORDER BY store_id", week.Monday(), last.StoreID)
	}, payoutRow.payout)
}

func (p *Payouts) all(ctx context.Context, condition string, args ...any) ([]statement.Payout, error) {
	var rows []payoutRow
	err := p.DB.Conn(ctx).NewRaw("SELECT "+payoutFields+" FROM payouts WHERE "+condition, args...).Scan(ctx, &rows)
	return convert.Slice(rows, payoutRow.payout), err
}

type payoutKey struct {
	Week    time.Time `json:"week"`
	StoreID uuid.UUID `json:"store_id"`
}

func (p *Payouts) List(
	ctx context.Context, filter financeports.PayoutFilter, request page.Request,
) (list page.List[financeports.Named[statement.Payout]], _ error) {
	before, err := page.After[payoutKey](request)
	if err != nil {
		return list, err
	}
	query := p.DB.Conn(ctx).NewSelect().Table("payouts").ColumnExpr(payoutFields + ", (SELECT name FROM stores WHERE id = store_id) AS store_name").
		OrderExpr("week DESC, store_id DESC").Limit(int64(request.Limit) + 1)
	if before != nil {
		query.Where("(week, store_id) < (?, ?)", calendar.DateOf(before.Week), before.StoreID)
	}
	if filter.StoreID != uuid.Nil {
		query.Where("store_id = ?", filter.StoreID)
	}
	if filter.Status != "" {
		query.Where("status = ?", filter.Status)
	}
	if filter == (financeports.PayoutFilter{}) {
		query.Where("due_at IS NOT NULL AND " + needsPerson)
	}
	var rows []payoutRow
	if err := query.Scan(ctx, &rows); err != nil {
		return list, err
	}
	cut, err := page.Cut(request, rows, func(row payoutRow) payoutKey { return payoutKey{calendar.Date(row.Week).Start(time.UTC), row.StoreID} })
	return page.Map(cut, func(row payoutRow) financeports.Named[statement.Payout] {
		return financeports.Named[statement.Payout]{Item: row.payout(), StoreName: row.StoreName}
	}), err
}

func (p *Payouts) ClaimToSend(ctx context.Context, now time.Time, limit int) ([]statement.Payout, error) {
	return p.claim(ctx, "("+isUnsent+" OR status = 'sending') AND NOT "+isSuspended, now, limit)
}

func (p *Payouts) ClaimToFollow(ctx context.Context, now time.Time, limit int) ([]statement.Payout, error) {
	return p.claim(ctx, "(transferred OR status = 'sending' AND "+isSuspended+")", now, limit)
}

func (p *Payouts) claim(ctx context.Context, condition string, now time.Time, limit int) ([]statement.Payout, error) {
	var rows []payoutRow
	err := p.DB.Conn(ctx).NewRaw(`
		UPDATE payouts SET due_at = ?0::timestamptz + make_interval(secs => least(?1 * 2 ^ turns, ?2)), turns = least(turns + 1, 16)
		WHERE ctid = ANY (ARRAY(SELECT ctid FROM payouts WHERE due_at <= ?0 AND `+condition+` ORDER BY due_at LIMIT ?3 FOR UPDATE SKIP LOCKED))
		RETURNING `+payoutFields, now, firstPayoutWait.Seconds(), longestPayoutWait.Seconds(), limit).Scan(ctx, &rows)
	return convert.Slice(rows, payoutRow.payout), err
}

var payoutsNeedingPerson = telemetry.NewGauge("lastcall_payouts_stuck", "Payouts that have failed, are missing at PortOne, or cannot be sent.")

// StuckPayouts measures what stores are owed and will not get by itself. A suspension is an operator's own doing, and does not count.
func StuckPayouts(db *postgres.DB) telemetry.Source {
	return func(ctx context.Context) ([]telemetry.Reading, error) {
		var count float64
		err := db.Conn(ctx).QueryRowContext(ctx,
			"SELECT count(*) FROM payouts WHERE due_at IS NOT NULL AND (status IN ('missing', 'failed') OR obstacle <> '')").Scan(&count)
		return []telemetry.Reading{payoutsNeedingPerson.At(count)}, err
	}
}

// OverduePayouts measures how long a transfer has waited for someone to run the payouts, from the Monday after its week.
func OverduePayouts(db *postgres.DB, clock ports.Clock) telemetry.Source {
	return func(ctx context.Context) ([]telemetry.Reading, error) {
		return pgstore.Overdue(ctx, db, "payouts",
			bun.SafeQuery("?::timestamptz - (SELECT (min(week) + 7)::timestamp AT TIME ZONE 'Asia/Seoul' FROM payouts WHERE status = 'sent')", clock.Now()))
	}
}
