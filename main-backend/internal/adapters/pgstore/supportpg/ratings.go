package supportpg

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/rating"
	"lastcall/platform/batch"
	"lastcall/platform/postgres"
)

// Ratings implements supportports.Ratings.
type Ratings struct {
	DB *postgres.DB
}

type ratingRow struct {
	bun.BaseModel `bun:"table:ratings"`

	OrderID     uuid.UUID `bun:"id,pk"`
	StoreID     uuid.UUID
	CollectedAt time.Time
	Stars       int
	Tags        []rating.Tag `bun:",array"`
}

func (r *Ratings) Get(ctx context.Context, orderID uuid.UUID) (rating.Rating, error) {
	return r.one(ctx, "SELECT * FROM ratings WHERE id = ?", orderID)
}

// Replace takes an advisory lock, since the order may have no row yet.
func (r *Ratings) Replace(ctx context.Context, next rating.Rating) (rating.Rating, error) {
	if _, err := r.DB.Exec(ctx, "SELECT pg_advisory_xact_lock(hashtextextended('rating ' || $1::uuid, 0))", next.OrderID); err != nil {
		return rating.Rating{}, err
	}
	earlier, err := r.Get(ctx, next.OrderID)
	if err != nil && !errors.Is(err, rating.ErrNotFound) {
		return rating.Rating{}, err
	}
	row := ratingRow{OrderID: next.OrderID, StoreID: next.StoreID, CollectedAt: next.CollectedAt, Stars: next.Stars, Tags: next.Tags}
	_, err = r.DB.Conn(ctx).NewInsert().Model(&row).On("CONFLICT (id) DO UPDATE").Returning("").Exec(ctx)
	return earlier, err
}

func (r *Ratings) Expired(ctx context.Context, cutOff time.Time) batch.Backlog[uuid.UUID] {
	return pgstore.DueIDs(ctx, r.DB, "ratings", "collected_at", bun.SafeQuery("collected_at < ?", cutOff))
}

func (r *Ratings) Remove(ctx context.Context, orderID uuid.UUID) (rating.Rating, error) {
	return r.one(ctx, "DELETE FROM ratings WHERE id = ? RETURNING *", orderID)
}

func (r *Ratings) one(ctx context.Context, query string, orderID uuid.UUID) (rating.Rating, error) {
	var row ratingRow
	err := r.DB.Conn(ctx).NewRaw(query, orderID).Scan(ctx, &row)
	return rating.Rating{OrderID: row.OrderID, StoreID: row.StoreID, CollectedAt: row.CollectedAt, Stars: row.Stars, Tags: row.Tags},
		pgstore.OrMissing(err, rating.ErrNotFound)
}

func (r *Ratings) Trend(ctx context.Context, storeID uuid.UUID) (trend rating.Trend, err error) {
	trend.Months, err = postgres.All[rating.MonthScore](ctx, r.DB, `
		SELECT to_char(collected_at AT TIME ZONE 'Asia/Seoul', 'YYYY-MM') AS month, sum(stars) AS stars, count(*) AS count
		FROM ratings WHERE store_id = $1 GROUP BY 1 ORDER BY 1`, storeID)
	if err != nil {
		return trend, err
	}
	for _, month := range trend.Months {
		trend.Stars, trend.Count = trend.Stars+month.Stars, trend.Count+month.Count
	}
	trend.Tags, err = postgres.All[rating.TagCount](ctx, r.DB,
		"SELECT tag, count(*) AS count FROM ratings, unnest(tags) tag WHERE store_id = $1 GROUP BY tag ORDER BY count DESC, tag", storeID)
	return trend, err
}
