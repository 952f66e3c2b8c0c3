package bulkpg

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// partSize lets any page be cut from two parts.
const partSize = page.MaxLimit

type list string

const (
	changes  list = "changes"
	problems list = "problems"
)

func addList[Item any](ctx context.Context, db *postgres.DB, id uuid.UUID, name list, items []Item) error {
	for part := 0; part*partSize < len(items); part++ {
		encoded, err := json.Marshal(items[part*partSize : min(len(items), (part+1)*partSize)])
		if err != nil {
			return err
		}
		if _, err := db.Exec(ctx, "INSERT INTO import_lists (import_id, list, part, items) VALUES ($1, $2, $3, $4)", id, name, part, encoded); err != nil {
			return err
		}
	}
	return nil
}

// readList has the number of items before the page as its cursor.
func readList[Item any](ctx context.Context, db *postgres.DB, id uuid.UUID, name list, request page.Request) (page.List[Item], error) {
	after, err := page.After[uint16](request)
	if err != nil {
		return page.List[Item]{}, err
	}
	seen := int(convert.OrZero(after))
	parts, err := postgres.All[struct{ Items []byte }](ctx, db,
		"SELECT items FROM import_lists WHERE import_id = $1 AND list = $2 AND part >= $3 ORDER BY part LIMIT 2", id, name, seen/partSize)
	var items []Item
	for i := 0; i < len(parts) && err == nil; i++ {
		var more []Item
		err = json.Unmarshal(parts[i].Items, &more)
		items = append(items, more...)
	}
	if err != nil {
		return page.List[Item]{}, err
	}
	return page.Cut(request, items[min(len(items), seen%partSize):], func(Item) int { return seen + request.Limit })
}

func (i *Imports) Changes(ctx context.Context, id uuid.UUID, request page.Request) (page.List[importing.Change], error) {
	return readList[importing.Change](ctx, i.DB, id, changes, request)
}

func (i *Imports) Problems(ctx context.Context, id uuid.UUID, request page.Request) (page.List[sheet.Problem], error) {
	return readList[sheet.Problem](ctx, i.DB, id, problems, request)
}
