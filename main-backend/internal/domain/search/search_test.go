package search_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
)

func finds(typed, name string) bool {
	return strings.Contains(search.NameKey(name), search.Words(typed)[0].InName)
}

func TestANameIsFoundHoweverAKeyboardSpellsIt(t *testing.T) {
	for name, spellings := range map[string][]string{
		"Baker’s":  {"Baker's", "bakers", "BAKER´S", "ｂａｋｅｒ＇ｓ", "\u202abaker‘s\u202c"},
		"Baker's":  {"Baker’s"},
		"Café":     {"cafe", "CAFÉ", norm.NFD.String("café")},
		"Smørbrød": {"smorbrod"},
		"Bread–Co": {"bread-co"},
		// What is on the screen after each key.
		"소금빵":     {"ㅅ", "소", "속", "소그", "소금", "소금ㅃ", "소금빠", "소금빵", "ㅅㄱㅃ", "ㄱㅃ", norm.NFD.String("소금빵")},
		"달걀 샌드":   {"다", "달", "닭", "달갸", "달걄", "달걀샌", "ㄷㄳㄷ"},
		"사과 파이":   {"삭", "사고", "사과", "사괖", "삭ㆍ"},
		"버섯 수프":   {"ㅄㅅ"},
		"CU 삼각김밥": {"cuㅅㄱ", "cu삼"},
	} {
		for _, typed := range spellings {
			assert.True(t, finds(typed, name), "%s should find %s", typed, name)
		}
	}
	for _, typed := range []string{"ㅁㅃ", "ㅅㅃ", "소금방", "수금", "ㅇ"} {
		assert.False(t, finds(typed, "소금빵"), typed)
	}
}

func TestAPlaceIsFoundFromTheStartOfAnyOfItsWords(t *testing.T) {
	key := search.PlaceKey(store.Address{Sido: "경상남도", Sigungu: "창원시 마산합포구", Bname: "망우동"})
	for typed, want := range map[string]bool{
		"경남": true, "경상남도": true, "창원": true, "창원시": true, "마산합포구": true, "마산합포구망우동": true, "망우": true, "망웃": false, "망욷": true,
		"우동": false, "포도": false, "구망": false,
	} {
		assert.Equal(t, want, strings.Contains(key, search.Words(typed)[0].InPlace), typed)
	}
}

func TestOnlyTheProductsThatMeetEveryFilterMatch(t *testing.T) {
	offer := func(name string, left int, allergens []food.Allergen) stock.Offer {
		return stock.Offer{Product: food.State{Details: food.Details{Name: name, Allergens: allergens}}, Level: stock.Level{ProductID: uuid.New(), Quantity: left}}
	}
	offers := []stock.Offer{offer("Peanut bun", 1, []food.Allergen{"peanut"}), offer("Mystery bag", 1, nil), offer("Plain bun", 0, []food.Allergen{})}
	peanut, mystery, plain := offers[0].ProductID, offers[1].ProductID, offers[2].ProductID
	shop := store.State{Details: store.Details{Name: "Corner", Address: store.Address{Sido: "서울", Bname: "합정동"}}}

	assert.Nil(t, search.Query{}.Matching(shop, offers))
	assert.Equal(t, []uuid.UUID{plain}, search.Query{ExcludedAllergens: []food.Allergen{"peanut"}}.Matching(shop, offers))
	assert.Equal(t, []uuid.UUID{peanut}, search.Query{Text: "합정 bun", InStock: true}.Matching(shop, offers))
	assert.Equal(t, []uuid.UUID{peanut, mystery, plain}, search.Query{Text: "corner"}.Matching(shop, offers))
}

func TestAProvinceIsFoundByAnySpellingAndACityIsNotTakenForOne(t *testing.T) {
	for typed, want := range map[string]bool{"제주": true, "제주도": true, "제주특별자치도": true, "서귀포": true, "제주시": false, "성남시": false} {
		place := search.PlaceKey(store.Address{Sido: "제주", Sigungu: "서귀포시", Bname: "성남동"})
		assert.Equal(t, want, strings.Contains(place, search.Words(typed)[0].InPlace), typed)
	}
}
