package search

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
)

// FiltersFood reports whether the query says what a product must be or must not have.
func (q Query) FiltersFood() bool {
	return len(q.Categories)+len(q.NutritionTags)+len(q.ExcludedAllergens) > 0
}

// Matching returns the products among a store's offers that the query asks for. It is nil if the query asks for none in particular.
func (q Query) Matching(shop store.State, offers []stock.Offer) []uuid.UUID {
	words := Words(q.Text)
	if len(words) == 0 && !q.FiltersFood() && !q.InStock {
		return nil
	}
	place := PlaceKey(shop.Address)
	named := func(name string) bool {
		key := NameKey(name)
		return !slices.ContainsFunc(words, func(w Word) bool { return !strings.Contains(key, w.InName) && !strings.Contains(place, w.InPlace) })
	}
	storeIsNamed, matching := named(shop.Name), []uuid.UUID{}
	for _, offer := range offers {
		if q.admits(offer.Product) && (!q.InStock || offer.Available() > 0) && (storeIsNamed || named(offer.Product.Name)) {
			matching = append(matching, offer.ProductID)
		}
	}
	return matching
}

func (q Query) admits(product food.State) bool {
	lacks := func(tag food.NutritionTag) bool { return !slices.Contains(product.NutritionTags, tag) }
	mayHave := func(allergen food.Allergen) bool {
		return product.Allergens == nil || slices.Contains(product.Allergens, allergen)
	}
	return (len(q.Categories) == 0 || slices.Contains(q.Categories, product.Category)) &&
		!slices.ContainsFunc(q.NutritionTags, lacks) && !slices.ContainsFunc(q.ExcludedAllergens, mayHave)
}
