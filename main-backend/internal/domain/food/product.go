// Package food is the products that a store lists and what they cost.
package food

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	// MaxQuantity is the most units of a product that one business day can have.
	MaxQuantity = 100_000
	// DefaultMaxPerCustomer applies when the seller says nothing.
	DefaultMaxPerCustomer = 10
)

// The refusals of a product.
var (
	ErrNotFound = fault.NotFound("product")
	ErrRetired  = fault.Conflict("product_retired", "the product is retired")
	ErrSKUTaken = fault.Conflict("sku_taken", "another product on sale at this store has this sku")
)

// Details is everything that a seller says about a product.
type Details struct {
	// SKU is the product's code in the store's own systems. An edit with KeepsSKU leaves it as it is.
	SKU           string
	KeepsSKU      bool
	Name          string
	Description   string
	Category      Category
	NutritionTags []NutritionTag
	// Allergens is nil when they are unknown, and empty when there are none.
	Allergens []Allergen
	Pricing
	// TaxFree says that it is exempt from VAT. An edit with KeepsTaxFree leaves that as it is.
	TaxFree, KeepsTaxFree bool
	DailyQuantity         int
	// MaxPerCustomer is per business day, and nil for no limit.
	MaxPerCustomer *int
}

func (d Details) parse() (Details, error) {
	var bad fault.Fields
	d.KeepsTaxFree, d.KeepsSKU = false, false
	d.SKU = text.Code(&bad, "sku", d.SKU)
	d.Name = text.Name(&bad, "name", d.Name, 80)
	d.Description = text.Optional(&bad, "description", d.Description, 2000)
	d.Category = text.Choice(&bad, "category", d.Category, Categories)
	d.NutritionTags = text.Choices(&bad, "nutrition_tags", d.NutritionTags, NutritionTags)
	if d.Allergens != nil {
		d.Allergens = text.Choices(&bad, "allergens", d.Allergens, Allergens)
	}
	d.Pricing = d.Pricing.parse(&bad)
	checkRange(&bad, "daily_quantity", d.DailyQuantity, 0, MaxQuantity)
	if d.MaxPerCustomer != nil {
		checkRange(&bad, "max_per_customer", *d.MaxPerCustomer, 1, MaxQuantity)
	}
	return d, bad.Err()
}

// State is a product as it is stored and shown.
type State struct {
	ID      uuid.UUID
	StoreID uuid.UUID
	Details
	// Revision is that of the details.
	Revision revision.Number
	// Image is zero if there is none.
	Image     uuid.UUID
	CreatedAt time.Time
	RetiredAt time.Time
}

// Retired reports whether the product is off sale for good.
func (s State) Retired() bool { return !s.RetiredAt.IsZero() }

// Edit is a product's new details. Its ID is zero for a product that is to be added.
type Edit struct {
	ID uuid.UUID
	Details
	Seen revision.Seen
}

// Product guards the changes to a State.
type Product struct {
	state State
}

// New returns a product of the store.
func New(id, storeID uuid.UUID, typed Details, now time.Time) (*Product, error) {
	details, err := typed.parse()
	if err != nil {
		return nil, err
	}
	return &Product{State{ID: id, StoreID: storeID, Details: details, Revision: revision.First, CreatedAt: now}}, nil
}

// Restore returns a product that was stored.
func Restore(state State) *Product { return &Product{state} }

// State returns the product's data.
func (p *Product) State() State { return p.state }

// Edit replaces the details. Prices apply at once, and the daily quantity from the next business day.
func (p *Product) Edit(typed Details, seen revision.Seen) error {
	if p.state.Retired() {
		return ErrRetired
	}
	if err := seen.Check(p.state.Revision); err != nil {
		return err
	}
	if typed.KeepsSKU {
		typed.SKU = p.state.SKU
	}
	if typed.KeepsTaxFree {
		typed.TaxFree = p.state.TaxFree
	}
	details, err := typed.parse()
	if err == nil {
		p.state.Details = details
		p.state.Revision++
	}
	return err
}

// ReplaceImage returns the image that the product had.
func (p *Product) ReplaceImage(id uuid.UUID) (old uuid.UUID) {
	old, p.state.Image = p.state.Image, id
	return old
}

// Retire takes the product off sale. Orders that have its units keep them.
func (p *Product) Retire(now time.Time) {
	if !p.state.Retired() {
		p.state.RetiredAt = now
	}
}
