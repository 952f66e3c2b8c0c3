package sheet_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/fixture"
	"lastcall/platform/convert"
)

// rowOf takes headings and cells in turn.
func rowOf(t *testing.T, kind sheet.Kind, pairs ...string) sheet.Row {
	t.Helper()
	head, cells := []string{"store_id"}, []string{"any"}
	if kind == sheet.Products {
		head[0] = "sku"
	}
	for pair := range slices.Chunk(pairs, 2) {
		head, cells = append(head, pair[0]), append(cells, pair[1])
	}
	book, err := sheet.Read([]sheet.Grid{{Lines: []sheet.Line{{Number: 1, Cells: head}, {Number: 2, Cells: cells}}}})
	require.NoError(t, err)
	require.Empty(t, book.Warnings)
	return book.Rows(kind)[0]
}

// outcome is the codes of the problems, or else the new value of the field.
func outcome(field sheet.Key, differences []sheet.Difference, problems []sheet.Problem) (shown string) {
	for _, problem := range problems {
		shown += fmt.Sprintf("!%s %s", problem.Field, problem.Code)
	}
	for _, difference := range differences {
		if difference.Field == field && len(problems) == 0 {
			return difference.New
		}
	}
	return cmp.Or(shown, "unchanged")
}

func TestAProductsCellsAreReadAsPeopleTypeThem(t *testing.T) {
	stored := fixture.ProductDetails(1000, 1)
	stored.Allergens, stored.DiscountPercent, stored.Description = []food.Allergen{"egg"}, 5, "Old"
	for field, cases := range map[sheet.Key]map[string][]string{
		"list_price": {
			"9900":                     {"9,900원", "₩9,900", "￦ 9,900", `\9,900`, "９９００", "9 900", "9,900.00", "KRW 9900", "9,900 ₩"},
			"!list_price not_a_number": {"9.900", "99,00,0", "9900.5", "1만", "$9,900", "99999999999999999999"},
			"!list_price required":     {""}, "!list_price formula_error": {"#REF!"},
		},
		"discount_percent": {"30": {"30%", "30", "30.00 %"}, "!discount_percent not_a_percentage": {"0.3", "29.6%"}},
		"allergens": {
			"": {"", "모름"}, "none": {"없음", "None", "해당없음"}, "egg, dairy, wheat": {"계란, 우유, 밀", "난류·우유·밀 함유", "Egg/milk/wheat"}, "tree_nut": {"tree nut"},
			"!allergens unclear_allergens": {"-", "N/A", "X", ","}, "!allergens unknown_choice": {"밀, 키위", "없음, 밀"},
		},
		"category":         {"dessert": {"디저트", norm.NFD.String("디저트"), "DESSERT"}},
		"nutrition_tags":   {"low_sugar_low_salt, vegan": {"저당·저염, 비건"}},
		"markdowns":        {"60 min 40%, 30 min 50%": {"60분 전 40%, 30분전 50%"}, "!markdowns not_markdowns": {"50%"}},
		"max_per_customer": {"no limit": {"제한 없음"}, "unchanged": {""}, "3": {"3개"}},
		"tax_free":         {"yes": {"면세", "TRUE", "예"}, "unchanged": {"", "과세"}, "!tax_free not_yes_or_no": {"maybe"}},
		"description":      {"": {""}},
	} {
		for want, cells := range cases {
			for _, cell := range cells {
				stored.MaxPerCustomer = new(7)
				details, problems := rowOf(t, sheet.Products, string(field), cell).ProductDetails(&stored)
				assert.Equal(t, want, outcome(field, sheet.ProductDifferences(&stored, &details, account.English), problems), "%s: %q", field, cell)
			}
		}
	}
}

func TestAStoresCellsAreRepairedOnlyWhereThatIsCertain(t *testing.T) {
	stored := fixture.Store(t, uuid.New()).State().Details
	for _, c := range [][3]string{
		{"phone", "3112345678", "03112345678"}, {"phone", "25550100", "!phone lost_zeros"}, {"phone", "1.01235E+09", "!phone lost_digits"},
		{"postal_code", "3997", "03997"}, {"postal_code", "13,529", "13529"}, {"name", "A\u00a0B", "A B"},
		{"lat", "37,5", "37.5"}, {"lat", "NaN", "!lat not_a_number"},
		{"holidays", "2027. 1. 1., 2027년 2월 6일 토요일; 2027-03-01 00:00:00", "2027-01-01, 2027-02-06, 2027-03-01"}, {"holidays", "1/2/2027", "!holidays invalid"},
	} {
		details, problems := rowOf(t, sheet.Stores, c[0], c[1]).StoreDetails(&stored)
		assert.Equal(t, c[2], outcome(sheet.Key(c[0]), sheet.StoreDifferences(&stored, &details, account.English), problems), c)
	}
}

func TestHoursAreGivenForAllDaysOrForOne(t *testing.T) {
	const usual, saturday = "10:00-22:00 (pickup 20:00-21:30)", "11:00-18:00 (pickup 17:00-18:00)"
	stored := fixture.StoreDetails()
	stored.Schedule.Week = calendar.Week{
		{Weekday: "fri", Open: "10:00", PickupStart: "20:00", PickupEnd: "21:30", Close: "22:00"},
		{Weekday: "sat", Open: "11:00", PickupStart: "17:00", PickupEnd: "18:00", Close: "18:00"},
	}
	for want, pairs := range map[string][]string{
		"unchanged": {"영업 시작", "", "토", "", "일", ""},
		"fri: 10:00-23:00 (pickup 20:00-21:30)\nsat: 11:00-23:00 (pickup 17:00-18:00)": {"마감", "오후 11:00"},
		"fri: " + usual: {"토요일", "휴무"},
		"fri, sun: " + usual + "\nsat: " + saturday: {"Sunday", "오전 10시 ~ 오후 10시, 픽업 20:00~21:30"},
		"fri, sat: " + usual:                        {"sat", "10:00 / 20:00 / 21:30 / 22:00"},
		"mon, tue, wed, thu, fri: " + usual:         {"open", "10:00 AM", "pickup_start", "20:00:00", "pickup_end", "21:30", "close", "22", "정기 휴무", "매주 토, 일요일"},
		"!sat open_and_closed":                      {"closed_days", "토", "sat", usual},
		"!sat not_hours":                            {"sat", "10:00-22:00"},
		"!sat invalid":                              {"sat", "10:00-22:00 (20:00-20:00)"},
		"!open invalid!open invalid":                {"open", "0.5"},
	} {
		details, problems := rowOf(t, sheet.Stores, pairs...).StoreDetails(&stored)
		assert.Equal(t, want, outcome(sheet.Hours, sheet.StoreDifferences(&stored, &details, account.English), problems), pairs)
	}
}

func TestEveryOptionHasAKoreanName(t *testing.T) {
	details := fixture.ProductDetails(1000, 1)
	details.Name, details.Allergens, details.NutritionTags = "빵", food.Allergens, food.NutritionTags
	for _, details.Category = range food.Categories {
		assert.NotRegexp(t, "[a-z]", strings.Join(sheet.ProductCells(food.State{Details: details}, "", "", account.Korean), ""))
	}
}

func TestEachExportedHeadingLeadsBackToItsColumn(t *testing.T) {
	for _, kind := range []sheet.Kind{sheet.Stores, sheet.Products} {
		for _, language := range []account.Language{account.Korean, account.English} {
			headings := kind.Headings(language)
			book, err := sheet.Read([]sheet.Grid{{Lines: []sheet.Line{{Cells: convert.Slice(headings, func(h sheet.Heading) string { return h.Text })}}}})
			require.NoError(t, err)
			assert.Equal(t, convert.Slice(headings, func(h sheet.Heading) sheet.Key { return h.Key }),
				convert.Slice(book.Tables[0].Columns, func(p sheet.Place) sheet.Key { return p.Key }))
		}
	}
}
