package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/domain/catalog"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Products implements ports.Products.
type Products struct {
	DB *postgres.DB
}

type productRow struct {
	bun.BaseModel `bun:"table:products"`

	ID              uuid.UUID `bun:",pk"`
	StoreID         uuid.UUID
	Name            string
	NameKey         string
	Description     string
	Category        catalog.Category
	NutritionTags   []catalog.NutritionTag `bun:",array"`
	Allergens       []catalog.Allergen     `bun:",array"`
	ListPrice       int64
	DiscountPercent int
	Markdowns       jsonList[markdownJSON]
	DailyQuantity   int
	MaxPerCustomer  *int
	CreatedAt       time.Time
	RetiredAt       time.Time `bun:",nullzero"`
}

type markdownJSON struct {
	MinutesBeforePickupEnd int `json:"minutes_before_pickup_end"`
	DiscountPercent        int `json:"discount_percent"`
}

func newProductRow(p catalog.State) *productRow {
	return &productRow{
		ID: p.ID, StoreID: p.StoreID, Name: p.Name, NameKey: search.Key(p.Name), Description: p.Description, Category: p.Category,
		NutritionTags: p.NutritionTags, Allergens: p.Allergens, ListPrice: p.ListPrice, DiscountPercent: p.DiscountPercent,
		Markdowns:     convert(p.Markdowns, func(m catalog.Markdown) markdownJSON { return markdownJSON(m) }),
		DailyQuantity: p.DailyQuantity, MaxPerCustomer: p.MaxPerCustomer, CreatedAt: p.CreatedAt, RetiredAt: p.RetiredAt,
	}
}

func (r productRow) state() catalog.State {
	return catalog.State{
		ID: r.ID, StoreID: r.StoreID, CreatedAt: r.CreatedAt, RetiredAt: r.RetiredAt,
		Details: catalog.Details{
			Name: r.Name, Description: r.Description, Category: r.Category, NutritionTags: r.NutritionTags, Allergens: r.Allergens,
			DailyQuantity: r.DailyQuantity, MaxPerCustomer: r.MaxPerCustomer,
			Pricing: catalog.Pricing{
				ListPrice: r.ListPrice, DiscountPercent: r.DiscountPercent,
				Markdowns: convert(r.Markdowns, func(m markdownJSON) catalog.Markdown { return catalog.Markdown(m) }),
			},
		},
	}
}

func (p *Products) Save(ctx context.Context, state catalog.State) error {
	_, err := p.DB.Conn(ctx).NewInsert().Model(newProductRow(state)).On("CONFLICT (id) DO UPDATE").Returning("").Exec(ctx)
	return err
}

func (p *Products) Get(ctx context.Context, storeID, id uuid.UUID) (*catalog.Product, error) {
	row := productRow{ID: id}
	err := p.DB.Conn(ctx).NewSelect().Model(&row).WherePK().Where("store_id = ?", storeID).Scan(ctx)
	return catalog.Restore(row.state()), orMissing(err, catalog.ErrNotFound)
}

func (p *Products) ListOfStore(ctx context.Context, storeID uuid.UUID, request page.Request) (page.List[catalog.State], error) {
	query := p.DB.Conn(ctx).NewSelect().Where("store_id = ?", storeID)
	list, err := pageByID(ctx, query, request, func(row productRow) uuid.UUID { return row.ID })
	return page.Map(list, productRow.state), err
}
