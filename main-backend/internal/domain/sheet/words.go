package sheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/store"
)

// word has its English spelling, its Korean one, and then others that mean the same.
type word []string

func (w word) in(language account.Language) string {
	if language == account.English {
		return w[0]
	}
	return w[1]
}

func (w word) is(typed string) bool {
	typed = folded(typed)
	return slices.ContainsFunc(w, func(spelling string) bool { return folded(spelling) == typed })
}

// folded leaves the letters and digits, in one case and width.
func folded(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.L, unicode.N) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(typed))
}

// vocabulary names the options of a list. An option is its own English spelling.
type vocabulary[T ~string] struct {
	words   map[T]word
	options map[string]T
	flaw    *Flaw
}

func vocabularyOf[T ~string](words ...word) vocabulary[T] {
	v := vocabulary[T]{words: map[T]word{}, options: map[string]T{}}
	var listed []string
	for _, w := range words {
		v.words[T(w[0])] = w
		listed = append(listed, fmt.Sprintf("%s (%s)", w[0], w[1]))
		for _, spelling := range w {
			v.options[folded(spelling)] = T(w[0])
		}
	}
	v.flaw = &Flaw{UnknownChoice, "must be from this list: " + strings.Join(listed, ", ")}
	return v
}

func (v vocabulary[T]) show(language account.Language, options ...T) string {
	spellings := make([]string, len(options))
	for i, option := range options {
		if spellings[i] = string(option); v.words[option] != nil {
			spellings[i] = v.words[option].in(language)
		}
	}
	return strings.Join(spellings, ", ")
}

func (v vocabulary[T]) read(typed string) (T, *Flaw) {
	if option, known := v.options[folded(typed)]; known {
		return option, nil
	}
	return "", v.flaw
}

// readList splits at dots and spaces only where that is needed, since some names have them.
func (v vocabulary[T]) readList(typed string) (options []T, _ *Flaw) {
	for _, item := range split(typed, ",;/|\n、，") {
		parts := []string{item}
		if _, flaw := v.read(item); flaw != nil {
			parts = split(item, " ·ㆍ")
		}
		for _, part := range parts {
			option, flaw := v.read(part)
			if flaw != nil {
				return nil, flaw
			}
			options = append(options, option)
		}
	}
	return options, nil
}

// split leaves out empty items.
func split(typed, separators string) (items []string) {
	for item := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

var (
	yes       = word{"yes", "예", "y", "true", "1", "o", "네", "사용"}
	no        = word{"no", "아니요", "n", "false", "0", "x", "아니오", "미사용"}
	none      = word{"none", "없음", "해당 없음", "무"}
	unknown   = word{"unknown", "모름", "미확인"}
	noLimit   = word{"no limit", "제한 없음", "unlimited", "무제한", "none", "없음"}
	closed    = word{"closed", "휴무", "휴일", "정기 휴무", "off"}
	allStores = word{"all", "전체", "all stores", "전체 매장", "전 매장", "전 지점", "모든 매장", "모든 가게"}

	categories = vocabularyOf[food.Category](
		word{"salad", "샐러드"}, word{"poke", "포케"}, word{"korean", "한식"}, word{"sandwich", "샌드위치"}, word{"bakery", "베이커리", "빵"},
		word{"dessert", "디저트"}, word{"meal", "식사"}, word{"drink", "음료", "drinks"}, word{"grocery", "식료품", "groceries"},
	)
	nutritionTags = vocabularyOf[food.NutritionTag](
		word{"diet", "다이어트"}, word{"low_carb", "저탄수화물"}, word{"protein", "고단백", "high protein"}, word{"low_sugar_low_salt", "저당·저염"},
		word{"balanced", "균형식"}, word{"vegetarian", "채식"}, word{"vegan", "비건"},
	)
	// The other spellings of allergens are mostly those that Korean food labels use.
	allergens = vocabularyOf[food.Allergen](
		word{"egg", "달걀", "계란", "난류", "알류", "eggs"}, word{"dairy", "우유", "유제품", "milk"}, word{"wheat", "밀", "밀가루"}, word{"buckwheat", "메밀"},
		word{"soy", "대두", "콩", "soybean"}, word{"peanut", "땅콩", "peanuts"}, word{"tree_nut", "견과류", "호두", "잣", "아몬드", "tree nuts"},
		word{"fish", "생선", "고등어"}, word{"shellfish", "조개류", "굴", "전복", "홍합"}, word{"crustacean", "갑각류", "새우", "게", "crustaceans"},
		word{"squid", "오징어"}, word{"pork", "돼지고기"}, word{"beef", "쇠고기", "소고기"}, word{"chicken", "닭고기"},
		word{"peach", "복숭아"}, word{"tomato", "토마토"}, word{"sulfite", "아황산류", "아황산", "sulfites"},
	)
	noShowPolicies = vocabularyOf[store.NoShowPolicy](word{"keep", "환불 안 함", "환불 불가"}, word{"refund", "환불"})
	weekdays       = vocabularyOf[calendar.Weekday](
		word{"mon", "월", "monday", "월요일"}, word{"tue", "화", "tuesday", "화요일"}, word{"wed", "수", "wednesday", "수요일"}, word{"thu", "목", "thursday", "목요일"},
		word{"fri", "금", "friday", "금요일"}, word{"sat", "토", "saturday", "토요일"}, word{"sun", "일", "sunday", "일요일"},
	)
)
