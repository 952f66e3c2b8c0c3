package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
)

var productColumns = []column[food.Details]{
	{names: word{"store", "지점 코드", "가게 코드", "가게", "매장 코드", "매장", "지점", "점포 코드", "가게 ID", "매장 ID", "stores", "store code", "branch code", "store_id", "external_id", "store_external_id"}},
	{names: word{"store_name", "가게 이름", "매장명", "지점명"}},
	{word{"sku", "상품 코드", "상품 코드(SKU)", "품목 코드", "제품 코드", "품번", "바코드", "product code", "barcode"}, clears,
		codeCell(func(d *food.Details) *string { return &d.SKU })},
	{word{"name", "상품명", "상품 이름", "제품명", "품명", "이름", "product name"}, required,
		textCell(func(d *food.Details) *string { return &d.Name })},
	{word{"category", "분류", "카테고리"}, required,
		choiceCell(func(d *food.Details) *food.Category { return &d.Category }, categories)},
	{word{"list_price", "정가", "가격", "정상가", "price"}, required,
		numberCell(func(d *food.Details) *money.KRW { return &d.ListPrice }, readNumber)},
	{word{"discount_percent", "할인율", "할인률", "할인", "discount"}, required,
		numberCell(func(d *food.Details) *int { return &d.DiscountPercent }, readPercentage)},
	{word{"daily_quantity", "하루 수량", "수량", "일일 수량", "quantity"}, required,
		numberCell(func(d *food.Details) *int { return &d.DailyQuantity }, readNumber)},
	{word{"allergens", "알레르기", "알레르기 성분", "알레르기 유발 성분", "알레르기 유발 물질", "알레르기 정보", "알러지", "allergen"}, clears,
		valueCell(func(d *food.Details) *[]food.Allergen { return &d.Allergens }, showAllergens, readAllergens)},
	{word{"nutrition_tags", "식단", "영양 태그", "영양", "nutrition"}, clears,
		valueCell(func(d *food.Details) *[]food.NutritionTag { return &d.NutritionTags }, showTags, readTags)},
	{word{"markdowns", "추가 할인"}, clears,
		valueCell(func(d *food.Details) *[]food.Markdown { return &d.Markdowns }, showMarkdowns, readMarkdowns)},
	{word{"max_per_customer", "1인 최대 수량", "1인 구매 한도", "구매 한도", "1인당 최대 수량"}, keeps,
		optionalNumberCell(func(d *food.Details) **int { return &d.MaxPerCustomer }, noLimit)},
	{word{"tax_free", "면세", "면세 여부", "면세 상품"}, keeps,
		yesOrNoCell(func(d *food.Details) *bool { return &d.TaxFree }, slices.Concat(yes, word{"면세"}), slices.Concat(no, word{"과세"}))},
	{word{"description", "설명", "상품 설명"}, clears,
		textCell(func(d *food.Details) *string { return &d.Description })},
	{names: word{"product_id", "상품 ID", "id"}},
}

// ProductDetails lays the row over a product's details, which are nil for a new one. The product's own rules have yet to see the result.
func (r Row) ProductDetails(stored *food.Details) (food.Details, []Problem) {
	details := food.Details{MaxPerCustomer: new(food.DefaultMaxPerCustomer)}
	if stored != nil {
		details = *stored
	}
	problems := fill(&details, stored == nil, r, productColumns)
	return details, problems
}

// StoreCodes returns the stores that a product's row lists, or reports that it is for all.
func (r Row) StoreCodes() (codes []string, all bool) {
	typed := r.Text(Store)
	return split(typed, ",;\n"), tight(typed) == "*" || allStores.is(typed)
}

// ProductDifferences takes a nil before for a new product.
func ProductDifferences(before, after *food.Details, language account.Language) []Difference {
	return differences(before, after, language, productColumns)
}

// ProductCells is a product's row.
func ProductCells(product food.State, storeCode, storeName string, language account.Language) []string {
	return cellsOf(&product.Details, map[Key]string{Store: storeCode, StoreName: storeName, ProductID: showID(product.ID)}, language, productColumns)
}

func showAllergens(list []food.Allergen, language account.Language) string {
	if list != nil && len(list) == 0 {
		return none.in(language)
	}
	return allergens.show(language, list...)
}

// readAllergens takes nothing but a word for none, since a dash or N/A may also mean that nobody has looked.
func readAllergens(typed string) ([]food.Allergen, *Flaw) {
	switch {
	case typed == "" || unknown.is(typed):
		return nil, nil
	case none.is(typed):
		return []food.Allergen{}, nil
	}
	list, flaw := allergens.readList(strings.TrimSuffix(typed, "함유"))
	if len(list) > 0 {
		return list, nil
	}
	if folded(typed) == "" || no.is(typed) || folded(typed) == "na" || flaw == nil {
		flaw = &Flaw{UnclearAllergens, "write none (없음) if it has no allergens, or leave the cell empty if they are unknown"}
	}
	return nil, flaw
}

func showTags(tags []food.NutritionTag, language account.Language) string {
	return nutritionTags.show(language, tags...)
}

func readTags(typed string) ([]food.NutritionTag, *Flaw) {
	if none.is(typed) {
		return nil, nil
	}
	return nutritionTags.readList(typed)
}

// markdown is matched without spaces.
var markdown = regexp.MustCompile(`(?i)^(\d{1,4})(?:분전?|min(?:utes)?(?:before)?):?(\d{1,3})%$`)

func showMarkdowns(markdowns []food.Markdown, language account.Language) string {
	items := make([]string, len(markdowns))
	for i, m := range markdowns {
		items[i] = fmt.Sprintf("%d%s %d%%", m.MinutesBeforePickupEnd, word{" min", "분 전"}.in(language), m.DiscountPercent)
	}
	return strings.Join(items, ", ")
}

func readMarkdowns(typed string) (markdowns []food.Markdown, _ *Flaw) {
	if none.is(typed) {
		return nil, nil
	}
	for _, item := range split(typed, ",;/\n") {
		groups := markdown.FindStringSubmatch(tight(item))
		if groups == nil {
			return nil, &Flaw{NotMarkdowns, "must be the minutes before pickup ends and a discount, such as 60 min 40%, 30 min 50%"}
		}
		minutes, _ := strconv.Atoi(groups[1])
		percent, _ := strconv.Atoi(groups[2])
		markdowns = append(markdowns, food.Markdown{MinutesBeforePickupEnd: minutes, DiscountPercent: percent})
	}
	return markdowns, nil
}
