package catalog

import (
	"bytes"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/platform/page"
)

// ChainPage is a page with a row for each store.
type ChainPage[Row any] struct {
	page.List[Row]
	// All has the rows of every page, for the totals. It is nil after the first page.
	All []Row
}

// PageOfChain cuts a page out of the stores, oldest first. Read must return one row for each id, in their order.
func PageOfChain[Row any](stores access.Grants, request page.Request, read func(storeIDs []uuid.UUID) ([]Row, error)) (chain ChainPage[Row], _ error) {
	after, err := page.After[uuid.UUID](request)
	if err != nil {
		return chain, err
	}
	ids := slices.DeleteFunc(stores.StoreIDs(), func(id uuid.UUID) bool { return after != nil && bytes.Compare(id[:], after[:]) <= 0 })
	shown, err := page.Cut(request, ids, func(id uuid.UUID) uuid.UUID { return id })
	if err != nil {
		return chain, err
	}
	if after != nil {
		ids = shown.Items
	}
	rows, err := read(ids)
	if err != nil {
		return chain, err
	}
	chain.List = page.List[Row]{Items: rows[:len(shown.Items)], NextCursor: shown.NextCursor}
	if after == nil {
		chain.All = append([]Row{}, rows...)
	}
	return chain, nil
}
