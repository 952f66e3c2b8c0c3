package catalogpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Products implements catalogports.Products.
type Products struct {
	DB *postgres.DB
}

type productRow struct {
	bun.BaseModel `bun:"table:products"`

	ID              uuid.UUID `bun:",pk"`
	StoreID         uuid.UUID
	SKU             string `bun:"sku"`
	Name            string
	NameKey         string
	Description     string
	Category        food.Category
	NutritionTags   []food.NutritionTag `bun:",array"`
	Allergens       []food.Allergen     `bun:",array"`
	ListPrice       money.KRW
	DiscountPercent int
	Markdowns       pgstore.JSONList[markdownJSON]
	TaxFree         bool
	DailyQuantity   int
	MaxPerCustomer  *int
	Revision        revision.Number
	ImageID         uuid.NullUUID
	CreatedAt       time.Time
	RetiredAt       time.Time `bun:",nullzero"`
}

type markdownJSON struct {
	MinutesBeforePickupEnd int `json:"minutes_before_pickup_end"`
	DiscountPercent        int `json:"discount_percent"`
}

func newProductRow(p food.State) *productRow {
	return &productRow{
		ID: p.ID, StoreID: p.StoreID, SKU: p.SKU, Name: p.Name, NameKey: search.NameKey(p.Name), Description: p.Description, Category: p.Category,
		NutritionTags: p.NutritionTags, Allergens: p.Allergens, ListPrice: p.ListPrice, DiscountPercent: p.DiscountPercent,
		Markdowns:     convert.Slice(p.Markdowns, func(m food.Markdown) markdownJSON { return markdownJSON(m) }),
		DailyQuantity: p.DailyQuantity, MaxPerCustomer: p.MaxPerCustomer, CreatedAt: p.CreatedAt, RetiredAt: p.RetiredAt,
		TaxFree: p.TaxFree, Revision: p.Revision, ImageID: pgstore.NullUUID(p.Image),
	}
}

func (r productRow) state() food.State {
	return food.State{
		ID: r.ID, StoreID: r.StoreID, CreatedAt: r.CreatedAt, RetiredAt: r.RetiredAt, Revision: r.Revision, Image: r.ImageID.UUID,
		Details: food.Details{
			SKU: r.SKU, Name: r.Name, Description: r.Description, Category: r.Category, NutritionTags: r.NutritionTags, Allergens: r.Allergens,
			DailyQuantity: r.DailyQuantity, MaxPerCustomer: r.MaxPerCustomer, TaxFree: r.TaxFree,
			Pricing: food.Pricing{
				ListPrice: r.ListPrice, DiscountPercent: r.DiscountPercent,
				Markdowns: convert.Slice(r.Markdowns, func(m markdownJSON) food.Markdown { return food.Markdown(m) }),
			},
		},
	}
}

func (p *Products) Save(ctx context.Context, state food.State) error {
	return p.SaveAll(ctx, []food.State{state})
}

func (p *Products) SaveAll(ctx context.Context, states []food.State) error {
	_, err := p.DB.Conn(ctx).NewInsert().Model(new(convert.Slice(states, newProductRow))).On("CONFLICT (id) DO UPDATE").Returning("").Exec(ctx)
	if postgres.Violates(err, "products_on_sale_by_sku") {
		return food.ErrSKUTaken
	}
	return err
}

func (p *Products) Named(ctx context.Context, storeID uuid.UUID, ids []uuid.UUID, skus []string) ([]food.State, error) {
	var rows []productRow
	err := p.DB.Conn(ctx).NewSelect().Model(&rows).Where("store_id = ?", storeID).
		Where("id = ANY (?) OR sku <> '' AND sku = ANY (?)", pgstore.UUIDs(ids), pgdialect.Array(skus)).OrderExpr("retired_at NULLS LAST").Scan(ctx)
	return convert.Slice(rows, productRow.state), err
}

func (p *Products) Get(ctx context.Context, storeID, id uuid.UUID) (*food.Product, error) {
	row := productRow{ID: id}
	err := p.DB.Conn(ctx).NewSelect().Model(&row).WherePK().Where("store_id = ?", storeID).Scan(ctx)
	return food.Restore(row.state()), pgstore.OrMissing(err, food.ErrNotFound)
}

func (p *Products) ListOfStore(ctx context.Context, storeID uuid.UUID, request page.Request) (page.List[food.State], error) {
	query := p.DB.Conn(ctx).NewSelect().Where("store_id = ?", storeID)
	list, err := pgstore.PageByID(ctx, query, request, func(row productRow) uuid.UUID { return row.ID })
	return page.Map(list, productRow.state), err
}
