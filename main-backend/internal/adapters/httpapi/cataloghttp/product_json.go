package cataloghttp

import (
	"encoding/json"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
)

// Food is what both a seller and customers see of a product.
type Food struct {
	Name           string              `json:"name" doc:"Up to 80 characters"`
	Description    string              `json:"description" required:"false" doc:"Up to 2,000 characters"`
	Category       food.Category       `json:"category" example:"bakery"`
	NutritionTags  []food.NutritionTag `json:"nutrition_tags" required:"false"`
	Allergens      []food.Allergen     `json:"allergens" required:"false" nullable:"true" doc:"Null is unknown; [] is none"`
	ListPrice      money.KRW           `json:"list_price" example:"9900" doc:"100 to 1,000,000 KRW"`
	MaxPerCustomer PurchaseLimit       `json:"max_per_customer" required:"false"`
	TaxFree        Exemption           `json:"tax_free" required:"false"`
	Image          *ProductImage       `json:"image" readOnly:"true"`
}

// Product is a seller's own product. What is read can be sent back: read-only fields are ignored.
type Product struct {
	ID  uuid.UUID `json:"id" format:"uuid" readOnly:"true"`
	SKU Code      `json:"sku" required:"false"`
	Food
	DiscountPercent int        `json:"discount_percent" example:"30" doc:"0 to 90"`
	Markdowns       []Markdown `json:"markdowns" required:"false" doc:"Up to 5, each deeper than the one before"`
	DailyQuantity   int        `json:"daily_quantity" example:"8" doc:"0 to 100,000. A change applies from the next business day"`
	RetiredAt       *time.Time `json:"retired_at" readOnly:"true"`
	ETag            string     `json:"etag" readOnly:"true" doc:"The same as the header"`
}

// Fill implements app.Reply.
func (p *Product) Fill(saved catalog.SavedProduct) { *p = presentProduct(saved.State) }

func (p *Product) tagged() *httpapi.Tagged[Product] {
	return &httpapi.Tagged[Product]{ETag: p.ETag, Body: *p}
}

// Markdown is a deeper discount towards the end of pickup.
type Markdown struct {
	MinutesBeforePickupEnd int `json:"minutes_before_pickup_end" example:"30"`
	DiscountPercent        int `json:"discount_percent" example:"50"`
}

// PurchaseLimit tells a field that was left out, which means the default, from null, which means no limit.
type PurchaseLimit struct {
	given bool
	units *int
}

func (l *PurchaseLimit) UnmarshalJSON(data []byte) error {
	l.given = true
	return json.Unmarshal(data, &l.units)
}

func (l PurchaseLimit) MarshalJSON() ([]byte, error) { return json.Marshal(l.units) }

// Schema implements huma.SchemaProvider.
func (PurchaseLimit) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{
		Type: huma.TypeInteger, Nullable: true,
		Description: "Units per customer and business day: 10 if left out, and no limit if null",
	}
}

// Exemption tells a field that was left out, which changes nothing, from false.
type Exemption struct {
	given, exempt bool
}

func (e *Exemption) UnmarshalJSON(data []byte) error {
	e.given = true
	return json.Unmarshal(data, &e.exempt)
}

func (e Exemption) MarshalJSON() ([]byte, error) { return json.Marshal(e.exempt) }

// Schema implements huma.SchemaProvider.
func (Exemption) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeBoolean, Description: "Exempt from VAT. If an edit leaves it out, it stays as it is"}
}

func (p *Product) details() food.Details {
	limit := p.MaxPerCustomer.units
	if !p.MaxPerCustomer.given {
		limit = new(food.DefaultMaxPerCustomer)
	}
	return food.Details{
		SKU: p.SKU.text, KeepsSKU: !p.SKU.given,
		Name: p.Name, Description: p.Description, Category: p.Category, NutritionTags: p.NutritionTags, Allergens: p.Allergens,
		DailyQuantity: p.DailyQuantity, MaxPerCustomer: limit, TaxFree: p.TaxFree.exempt, KeepsTaxFree: !p.TaxFree.given,
		Pricing: food.Pricing{
			ListPrice: p.ListPrice, DiscountPercent: p.DiscountPercent,
			Markdowns: convert.Slice(p.Markdowns, func(m Markdown) food.Markdown { return food.Markdown(m) }),
		},
	}
}

func presentFood(s food.State) Food {
	return Food{
		Name: s.Name, Description: s.Description, Category: s.Category, NutritionTags: convert.OrEmpty(s.NutritionTags), Allergens: s.Allergens,
		ListPrice: s.ListPrice, MaxPerCustomer: PurchaseLimit{given: true, units: s.MaxPerCustomer}, Image: presentProductImage(s.Image),
		TaxFree: Exemption{given: true, exempt: s.TaxFree},
	}
}

func presentProduct(s food.State) Product {
	return Product{
		ID: s.ID, SKU: presentCode(s.SKU), Food: presentFood(s), DiscountPercent: s.DiscountPercent, DailyQuantity: s.DailyQuantity,
		Markdowns: convert.Slice(s.Markdowns, func(m food.Markdown) Markdown { return Markdown(m) }),
		RetiredAt: convert.Instant(s.RetiredAt), ETag: httpapi.ETag(s.Revision),
	}
}

// Offer is a product as it sells at this moment.
type Offer struct {
	ProductID uuid.UUID `json:"product_id" format:"uuid"`
	Food
	DiscountPercent int       `json:"discount_percent" doc:"The discount in force"`
	Price           money.KRW `json:"price"`
	Available       int       `json:"available"`
}

// SellerOffer adds the figures that only the seller sees.
type SellerOffer struct {
	Offer
	SKU      *string `json:"sku"`
	Quantity int     `json:"quantity"`
	Held     int     `json:"held"`
	Sold     int     `json:"sold"`
	Reserved int     `json:"reserved" doc:"Units that are about to go to the waiting list"`
	Waiting  int     `json:"waiting" doc:"People on the waiting list"`
	Wanted   int     `json:"wanted" doc:"Their units. It stays when the list ends"`
	Retired  bool    `json:"retired"`
	Recalled bool    `json:"recalled"`
}

func presentOffer(o stock.Offer, day store.Day, now time.Time) Offer {
	return Offer{
		ProductID: o.ProductID, Food: presentFood(o.Product), Available: o.Available(),
		DiscountPercent: o.Product.DiscountAt(now, day.PickupEndsAt), Price: o.Product.PriceAt(now, day.PickupEndsAt),
	}
}

func PresentSellerOffer(o stock.Offer, day store.Day, now time.Time) SellerOffer {
	return SellerOffer{
		Offer: presentOffer(o, day, now), SKU: convert.OrNull(o.Product.SKU), Quantity: o.Quantity, Held: o.Held, Sold: o.Sold, Retired: o.Product.Retired(), Recalled: day.Recalled(o.ProductID),
		Reserved: o.Reserved, Waiting: o.Waiting, Wanted: o.Wanted,
	}
}
