package account

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	maxToppings = 10
	maxNickname = 30
)

// Profile is what a customer tells the sellers whom they order from. All of it is optional.
type Profile struct {
	Nickname  string
	Phone     string
	Menus     []food.Category
	Nutrition []food.NutritionTag
	Allergens []food.Allergen
	Toppings  []string
}

// ParseProfile returns the profile in its normal form.
func ParseProfile(typed Profile) (Profile, error) {
	var bad fault.Fields
	profile := Profile{
		Nickname:  text.Line(&bad, "nickname", typed.Nickname, maxNickname),
		Phone:     text.Phone(&bad, "phone", typed.Phone),
		Menus:     text.Choices(&bad, "menus", typed.Menus, food.Categories),
		Nutrition: text.Choices(&bad, "nutrition", typed.Nutrition, food.NutritionTags),
		Allergens: text.Choices(&bad, "allergens", typed.Allergens, food.Allergens),
		Toppings:  []string{},
	}
	if len(typed.Toppings) > maxToppings {
		bad.Add("toppings", "must list at most %d toppings", maxToppings)
		return Profile{}, bad.Err()
	}
	for i, typed := range typed.Toppings {
		topping := text.Line(&bad, fmt.Sprintf("toppings[%d]", i), typed, 30)
		if topping != "" && !slices.Contains(profile.Toppings, topping) {
			profile.Toppings = append(profile.Toppings, topping)
		}
	}
	return profile, bad.Err()
}

// NicknameOf joins the parts of a person's name, in the Korean order if it is in Hangul. It is empty if a profile cannot have it.
func NicknameOf(given, family string) string {
	given, family = strings.TrimSpace(given), strings.TrimSpace(family)
	name := given + " " + family
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		name = family + given
	}
	var bad fault.Fields
	if name = text.Line(&bad, "nickname", name, maxNickname); len(bad) > 0 {
		return ""
	}
	return name
}

// Contact is how an operator reaches a customer who is owed money. Either part may be empty.
type Contact struct {
	Email string
	Phone string
}
