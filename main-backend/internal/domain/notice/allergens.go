package notice

import (
	"time"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
)

// AllergenWarning returns what the product's buyers are told, if it has allergens that were not declared before.
func AllergenWarning(declared []food.Allergen, product food.State, now time.Time) (Notice, bool) {
	added := food.AddedAllergens(declared, product.Allergens)
	return Notice{
		Kind: AllergenAdded, At: now, ByMail: true, StoreID: product.StoreID, ProductID: product.ID, Item: product.Name, Allergens: added,
	}, len(added) > 0
}

// AllergensSincePlacing returns the warnings that an order missed because it was not yet paid for.
func AllergensSincePlacing(state order.State, offers []stock.Offer, now time.Time) []Notice {
	var warnings []Notice
	for _, line := range state.Lines {
		for _, offer := range offers {
			if warning, due := AllergenWarning(line.Allergens, offer.Product, now); due && offer.ProductID == line.ProductID {
				warning.AccountID, warning.OrderID, warning.StoreName, warning.Item = state.CustomerID, state.ID, state.StoreName, line.Name
				warnings = append(warnings, warning)
			}
		}
	}
	return warnings
}
