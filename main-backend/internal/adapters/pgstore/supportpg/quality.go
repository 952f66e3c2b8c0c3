package supportpg

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/rating"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/supportports"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Quality implements supportports.Quality.
type Quality struct {
	DB *postgres.DB
}

type qualityRow struct {
	ID                 uuid.UUID
	Name               string
	Status             store.Status
	Rating             rating.Score `bun:"embed:rating_"`
	Orders, Complaints int
}

func (q *Quality) WorstRated(ctx context.Context, since time.Time, limit int) ([]supportports.StoreQuality, error) {
	return q.of(ctx, "SELECT id FROM stores WHERE status = 'published' AND rating_average IS NOT NULL ORDER BY rating_average, id LIMIT ?1", "rating_average, id", since, limit)
}

func (q *Quality) MostComplainedOf(ctx context.Context, since time.Time, limit int) ([]supportports.StoreQuality, error) {
	return q.of(ctx, "SELECT DISTINCT store_id FROM complaints WHERE opened_at >= ?0", "complaints::numeric / greatest(orders, complaints) DESC, complaints DESC, id", since, limit)
}

// of counts the sales of the candidates only.
func (q *Quality) of(ctx context.Context, candidates, worstFirst string, since time.Time, limit int) ([]supportports.StoreQuality, error) {
	var rows []qualityRow
	err := q.DB.Conn(ctx).NewRaw(`
		SELECT id, name, status, rating_stars, rating_count, orders, complaints FROM stores s,
			LATERAL (SELECT count(DISTINCT order_id) AS orders FROM sales_ledger WHERE store_id = s.id AND recorded_at >= ?0 AND kind = 'sale') sold,
			LATERAL (SELECT count(DISTINCT order_id) AS complaints FROM complaints WHERE store_id = s.id AND opened_at >= ?0) complained
		WHERE id = ANY (ARRAY(`+candidates+`)) AND erased_at IS NULL ORDER BY `+worstFirst+` LIMIT ?1`, since, limit).Scan(ctx, &rows)
	return convert.Slice(rows, func(r qualityRow) supportports.StoreQuality {
		return supportports.StoreQuality{StoreID: r.ID, Name: r.Name, Status: r.Status, Rating: r.Rating, Orders: r.Orders, Complaints: r.Complaints}
	}), err
}
