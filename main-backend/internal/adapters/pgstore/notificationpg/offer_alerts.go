package notificationpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/batch"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// OfferAlerts implements notificationports.OfferAlerts.
type OfferAlerts struct {
	DB *postgres.DB
}

type alertRow struct {
	bun.BaseModel `bun:"table:offer_alerts"`

	ID           uuid.UUID `bun:",scanonly"`
	Kind         notice.Kind
	StoreID      uuid.UUID
	BusinessDate pgstore.Date
	ProductID    uuid.UUID
	DueAt        time.Time
}

func (o *OfferAlerts) Add(ctx context.Context, alerts []notice.Alert) error {
	rows := convert.Slice(alerts, func(a notice.Alert) alertRow {
		return alertRow{Kind: a.Kind, StoreID: a.Day.StoreID, BusinessDate: pgstore.Date(a.Day.Date), ProductID: a.ProductID, DueAt: a.DueAt}
	})
	_, err := o.DB.Conn(ctx).NewInsert().Model(&rows).Exec(ctx)
	return err
}

func (o *OfferAlerts) PlanMarkdowns(ctx context.Context, day store.DayID, alerts []notice.Alert, now time.Time) error {
	_, err := o.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM offer_alerts WHERE store_id = ? AND business_date = ? AND kind = ? AND due_at > ?",
		day.StoreID, pgstore.Date(day.Date), notice.MarkdownStarted, now)
	if err != nil || len(alerts) == 0 {
		return err
	}
	return o.Add(ctx, alerts)
}

func (o *OfferAlerts) Due(ctx context.Context, now time.Time) batch.Backlog[notice.Alert] {
	return pgstore.Backlog(ctx, o.DB, func(last alertRow) pgstore.Fragment {
		return bun.SafeQuery("SELECT * FROM offer_alerts WHERE due_at <= ? ?", now, pgstore.DueAfter("due_at", last.DueAt, last.ID))
	}, func(r alertRow) notice.Alert {
		day := store.DayID{StoreID: r.StoreID, Date: calendar.Date(r.BusinessDate)}
		return notice.Alert{ID: r.ID, Kind: r.Kind, Day: day, ProductID: r.ProductID, DueAt: r.DueAt}
	})
}

func (o *OfferAlerts) Take(ctx context.Context, id uuid.UUID) (bool, error) {
	return pgstore.AffectedOne(o.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM offer_alerts WHERE id = ?", id))
}

func (o *OfferAlerts) StartQuietPeriod(ctx context.Context, alert notice.Alert, now, until time.Time) (bool, error) {
	return pgstore.AffectedOne(o.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO offer_quiet_periods AS quiet (product_id, business_date, kind, ends_at) VALUES (?, ?, ?, ?)
		ON CONFLICT (product_id, business_date, kind) DO UPDATE SET ends_at = EXCLUDED.ends_at WHERE quiet.ends_at <= ?`,
		alert.ProductID, pgstore.Date(alert.Day.Date), alert.Kind, until, now))
}

func (o *OfferAlerts) PruneQuietPeriods(ctx context.Context, now time.Time) error {
	return o.DB.PruneBefore(ctx, "offer_quiet_periods", "ends_at", now)
}
