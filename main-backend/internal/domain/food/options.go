package food

import "slices"

// Category is a kind of food. Customers choose their preferred menus from the same list.
type Category string

// NutritionTag is a dietary claim.
type NutritionTag string

// Allergen is an ingredient that some customers must avoid.
type Allergen string

// The options, in the order in which they are shown.
var (
	Categories = []Category{"salad", "poke", "korean", "sandwich", "bakery", "dessert", "meal", "drink", "grocery"}

	NutritionTags = []NutritionTag{"diet", "low_carb", "protein", "low_sugar_low_salt", "balanced", "vegetarian", "vegan"}

	Allergens = []Allergen{
		"egg", "dairy", "wheat", "buckwheat", "soy", "peanut", "tree_nut", "fish", "shellfish",
		"crustacean", "squid", "pork", "beef", "chicken", "peach", "tomato", "sulfite",
	}
)

// AddedAllergens returns those of now that were not declared before.
func AddedAllergens(before, now []Allergen) []Allergen {
	return slices.DeleteFunc(slices.Clone(now), func(allergen Allergen) bool { return slices.Contains(before, allergen) })
}
