package pgstore

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/platform/page"
)

// PageByID returns a page of the query's rows, oldest first: ids rise with time.
func PageByID[Row any](ctx context.Context, query *bun.SelectQuery, request page.Request, id func(Row) uuid.UUID) (page.List[Row], error) {
	after, err := page.After[uuid.UUID](request)
	if err != nil {
		return page.List[Row]{}, err
	}
	if after != nil {
		query.Where("id > ?", *after)
	}
	var rows []Row
	if err := query.Model(&rows).Order("id").Limit(int64(request.Limit) + 1).Scan(ctx); err != nil {
		return page.List[Row]{}, err
	}
	return page.Cut(request, rows, id)
}
