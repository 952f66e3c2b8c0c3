package catalogpg

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/batch"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Days implements catalogports.Days.
type Days struct {
	DB *postgres.DB
}

type dayRow struct {
	bun.BaseModel `bun:"table:business_days,alias:d"`

	StoreID            uuid.UUID    `bun:",pk"`
	BusinessDate       pgstore.Date `bun:",pk"`
	OpensAt            time.Time
	PickupStartsAt     time.Time
	PickupEndsAt       time.Time
	ClosesAt           time.Time
	ClosedEarlyAt      time.Time `bun:",nullzero"`
	ClosingNote        string
	ClosedBy           uuid.NullUUID
	ClosedBySuspension bool
	Recalls            pgstore.JSONList[recallJSON]
	FoundClosed        bool
}

type recallJSON struct {
	ProductID uuid.UUID `json:"product_id"`
	Reason    string    `json:"reason"`
	By        uuid.UUID `json:"by,omitzero"`
}

func (r dayRow) day() store.Day {
	incidents := store.Incidents{FoundClosed: r.FoundClosed}
	for _, recall := range r.Recalls {
		incidents.Recalls = append(incidents.Recalls, store.Recall(recall))
	}
	return store.Day{
		Incidents: incidents,
		StoreID:   r.StoreID, ClosedEarlyAt: r.ClosedEarlyAt, ClosingNote: r.ClosingNote, ClosedBy: r.ClosedBy.UUID, ClosedBySuspension: r.ClosedBySuspension,
		Window: calendar.Window{
			Date: calendar.Date(r.BusinessDate), OpensAt: r.OpensAt,
			PickupStartsAt: r.PickupStartsAt, PickupEndsAt: r.PickupEndsAt, ClosesAt: r.ClosesAt,
		},
	}
}

func (d *Days) Save(ctx context.Context, day store.Day) error {
	row := dayRow{
		StoreID: day.StoreID, BusinessDate: pgstore.Date(day.Date), OpensAt: day.OpensAt, PickupStartsAt: day.PickupStartsAt,
		PickupEndsAt: day.PickupEndsAt, ClosesAt: day.ClosesAt, ClosedEarlyAt: day.ClosedEarlyAt, ClosingNote: day.ClosingNote,
		ClosedBy: pgstore.NullUUID(day.ClosedBy), ClosedBySuspension: day.ClosedBySuspension, FoundClosed: day.FoundClosed,
		Recalls: convert.Slice(day.Recalls, func(recall store.Recall) recallJSON { return recallJSON(recall) }),
	}
	_, err := d.DB.Conn(ctx).NewInsert().Model(&row).On("CONFLICT (store_id, business_date) DO UPDATE").
		Set("closed_early_at = EXCLUDED.closed_early_at, closing_note = EXCLUDED.closing_note, closed_by_suspension = EXCLUDED.closed_by_suspension").
		Set("closed_by = EXCLUDED.closed_by, recalls = EXCLUDED.recalls, found_closed = EXCLUDED.found_closed").
		Set("new_incidents = d.new_incidents OR (d.recalls, d.found_closed) <> (EXCLUDED.recalls, EXCLUDED.found_closed)").Returning("").Exec(ctx)
	return err
}

// findDay reads a store with one of its days, or with its latest for a date that is NULL. Of its two locks the
// advisory one comes first, because it queues fairly: with row locks alone, a steady stream of orders could keep
// a closing waiting. The row lock then makes the statement read the day as it is after the wait.
func findDay(advisoryLock, rowLock postgres.Statement) postgres.Statement {
	storeColumns := postgres.TableOf[dayStoreRow]().Columns("")
	return `
		WITH s AS MATERIALIZED (
			SELECT id, ` + storeColumns + `, ` + advisoryLock + ` AS gate FROM stores WHERE id = $1
		)
		SELECT ` + storeColumns + `, d.*, rate.*
		FROM s CROSS JOIN ` + rateOfStore + ` LEFT JOIN LATERAL (` + postgres.TableOf[dayRow]().Select(`
			WHERE store_id = s.id AND business_date <= coalesce($2, 'infinity'::date)
			ORDER BY business_date DESC LIMIT 1 `+rowLock) + `
		) d ON true`
}

var (
	readDay  = findDay("NULL", "")
	shareDay = findDay("pg_advisory_xact_lock_shared(uuid_hash_extended(id, 0))", "FOR SHARE")
	lockDay  = findDay("pg_advisory_xact_lock(uuid_hash_extended(id, 0))", "FOR "+pgstore.ForUpdate)
)

type storeDayRow struct {
	dayRow
	dayStoreRow
	rateRow
}

type dayStoreRow struct {
	Name            string
	Phone           string
	Address         store.Address `bun:"embed:address_"`
	SellerID        uuid.UUID
	Status          store.Status
	TimeZone        calendar.Zone
	ReportsOpenFrom pgstore.Date
	AutoAccept      bool
	NoShowPolicy    store.NoShowPolicy
	SecretRejected  bool
}

func (d *Days) Latest(ctx context.Context, storeID uuid.UUID) (store.StoreDay, error) {
	return d.find(ctx, store.DayID{StoreID: storeID}, readDay)
}

func (d *Days) LockShared(ctx context.Context, id store.DayID) (store.StoreDay, error) {
	return d.find(ctx, id, shareDay)
}

func (d *Days) LockLatestShared(ctx context.Context, storeID uuid.UUID) (store.StoreDay, error) {
	return d.find(ctx, store.DayID{StoreID: storeID}, shareDay)
}

func (d *Days) LockLatest(ctx context.Context, storeID uuid.UUID) (store.StoreDay, error) {
	return d.find(ctx, store.DayID{StoreID: storeID}, lockDay)
}

func (d *Days) Lock(ctx context.Context, id store.DayID) (store.StoreDay, error) {
	return d.find(ctx, id, lockDay)
}

func (d *Days) WithNewIncidents(ctx context.Context) batch.Backlog[store.Day] {
	return pgstore.Backlog(ctx, d.DB, func(last dayRow) pgstore.Fragment {
		return bun.SafeQuery(string(postgres.TableOf[dayRow]().Select(`
			WHERE new_incidents AND (store_id, business_date) > (?, ?)
			ORDER BY store_id, business_date`)), last.StoreID, cmp.Or(last.BusinessDate, "-infinity"))
	}, dayRow.day)
}

func (d *Days) NoteFollowedUp(ctx context.Context, day store.Day) error {
	_, err := d.DB.Exec(ctx, `
		UPDATE business_days SET new_incidents = false
		WHERE store_id = $1 AND business_date = $2 AND jsonb_array_length(recalls) + found_closed::integer = $3`,
		day.StoreID, pgstore.Date(day.Date), day.Count())
	return err
}

func (d *Days) find(ctx context.Context, id store.DayID, statement postgres.Statement) (store.StoreDay, error) {
	row, err := postgres.One[storeDayRow](ctx, d.DB, statement, id.StoreID, pgstore.Date(id.Date))
	row.StoreID = id.StoreID
	return store.StoreDay{
		Day: row.day(), StoreName: row.Name, StorePhone: row.Phone, StoreAddress: row.Address, SellerID: row.SellerID, Status: row.Status,
		Zone: row.TimeZone, ReportsOpenFrom: calendar.Date(row.ReportsOpenFrom),
		Policy: store.Policy{AutoAccept: row.AutoAccept, NoShow: row.NoShowPolicy}, SecretRejected: row.SecretRejected, Commission: row.rate(),
	}, pgstore.OrMissing(err, store.ErrNotFound)
}
