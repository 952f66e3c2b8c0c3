package catalogpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Counts implements catalogports.Counts.
type Counts struct {
	DB *postgres.DB
}

type countRow struct {
	bun.BaseModel `bun:"table:stock_counts"`

	ProductID    uuid.UUID `bun:",pk"`
	BusinessDate pgstore.Date
	Available    int
	AsOf         time.Time
}

func (c *Counts) Of(ctx context.Context, productIDs []uuid.UUID) (map[uuid.UUID]stock.Count, error) {
	var rows []countRow
	err := c.DB.Conn(ctx).NewSelect().Model(&rows).Where("product_id = ANY (?)", pgstore.UUIDs(productIDs)).Scan(ctx)
	counts := map[uuid.UUID]stock.Count{}
	for _, row := range rows {
		counts[row.ProductID] = stock.Count{ProductID: row.ProductID, Date: calendar.Date(row.BusinessDate), Available: row.Available, AsOf: row.AsOf}
	}
	return counts, err
}

func (c *Counts) Save(ctx context.Context, counts []stock.Count) error {
	rows := convert.Slice(counts, func(count stock.Count) countRow {
		return countRow{ProductID: count.ProductID, BusinessDate: pgstore.Date(count.Date), Available: count.Available, AsOf: count.AsOf}
	})
	_, err := c.DB.Conn(ctx).NewInsert().Model(&rows).On("CONFLICT (product_id) DO UPDATE").Returning("").Exec(ctx)
	return err
}
