package importing

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/sheet"
)

// shelf has the stored products that a store's rows name, and lets each be named once.
type shelf struct {
	byID map[uuid.UUID]*food.State
	// bySKU has those on sale.
	bySKU       map[string]*food.State
	typedSKUs   map[string]bool
	claimedIDs  map[uuid.UUID]sheet.Row
	claimedSKUs map[string]sheet.Row
}

func (p *planner) shelfOf(b *branch) (shelf, error) {
	s := shelf{
		byID: map[uuid.UUID]*food.State{}, bySKU: map[string]*food.State{}, typedSKUs: map[string]bool{},
		claimedIDs: map[uuid.UUID]sheet.Row{}, claimedSKUs: map[string]sheet.Row{},
	}
	if b.isNew() || len(b.productRows) == 0 {
		return s, nil
	}
	var ids []uuid.UUID
	var skus []string
	for _, row := range b.productRows {
		if id := productID(row); id != uuid.Nil {
			ids = append(ids, id)
		}
		sku := row.Text(sheet.SKU)
		s.typedSKUs[sku] = true
		skus = append(append(skus, sku), withZeros(sku)...)
	}
	stored, err := p.Products(b.stored.ID, ids, skus)
	for i, product := range stored {
		if s.byID[product.ID] = &stored[i]; product.SKU != "" && !product.Retired() {
			s.bySKU[product.SKU] = &stored[i]
		}
	}
	return s, err
}

func productID(row sheet.Row) uuid.UUID {
	id, err := uuid.Parse(row.Text(sheet.ProductID))
	if err != nil {
		return uuid.Nil
	}
	return id
}

// claim returns the product that a row is about, or nil for a new one. A flaw comes with its column.
// An id of another store's product gives way to the SKU, so that an exported row can be given to more stores.
func (s shelf) claim(row sheet.Row) (*food.State, sheet.Key, *sheet.Flaw) {
	sku := row.Text(sheet.SKU)
	stored := cmp.Or(s.byID[productID(row)], s.bySKU[sku])
	if first, taken := s.claimedSKUs[sku]; taken && sku != "" {
		return nil, sheet.SKU, repeats(first)
	}
	s.claimedSKUs[sku] = row
	switch holder := s.bySKU[sku]; {
	case stored == nil && sku == "" && row.Text(sheet.ProductID) != "":
		return nil, sheet.ProductID, &sheet.Flaw{Code: sheet.UnknownProduct, Message: "names no product of this store; give a sku to add it"}
	case stored == nil && sku == "":
		return nil, sheet.SKU, &sheet.Flaw{Code: sheet.Required, Message: "must not be empty: it tells this product from the others"}
	case holder != nil && holder != stored && !stored.Retired():
		return nil, sheet.SKU, &sheet.Flaw{Code: sheet.CodeTaken, Message: "belongs to another product of this store"}
	case holder == nil && slices.ContainsFunc(withZeros(sku), func(padded string) bool { return s.bySKU[padded] != nil && !s.typedSKUs[padded] }):
		return nil, sheet.SKU, flawLostZeros
	case stored == nil:
		return nil, "", nil
	}
	if first, taken := s.claimedIDs[stored.ID]; taken {
		return nil, sheet.ProductID, repeats(first)
	}
	s.claimedIDs[stored.ID] = row
	return stored, "", nil
}
