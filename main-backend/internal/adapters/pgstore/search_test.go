package pgstore_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/adapters/pgstore/catalogpg"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/page"
	"lastcall/platform/postgres/postgrestest"
)

// neighbour adds an open store with the products, some degrees north of the bakery.
func (b *bakery) neighbour(name string, north float64, change func(*store.State), products ...food.Details) uuid.UUID {
	ctx, state, day := b.t.Context(), b.store, b.day
	state.ID, state.Name = uuid.Must(uuid.NewV7()), name
	state.Address.Lat += north
	day.StoreID = state.ID
	if change != nil {
		change(&state)
	}
	require.NoError(b.t, b.stores.Save(ctx, state))
	require.NoError(b.t, b.days.Save(ctx, day))
	for _, details := range products {
		details.NutritionTags = append([]food.NutritionTag{}, details.NutritionTags...)
		require.NoError(b.t, b.products.Save(ctx, food.State{ID: uuid.New(), StoreID: state.ID, Details: details}))
	}
	require.NoError(b.t, b.offers.Open(ctx, day.ID()))
	return state.ID
}

// search follows the cursors one store at a time.
func (b *bakery) search(typed search.Query) (found []catalogports.Storefront) {
	query, err := search.Parse(typed)
	require.NoError(b.t, err)
	all, err := page.All(func(request page.Request) (page.List[catalogports.Storefront], error) {
		request.Limit = 1
		return (&catalogpg.Storefronts{DB: b.db, Standby: postgrestest.NoStandby(b.db)}).Search(b.t.Context(), query, fixture.Noon, request)
	})
	require.NoError(b.t, err)
	return all.Items
}

func names(fronts []catalogports.Storefront) []string {
	found := []string{}
	for _, front := range fronts {
		found = append(found, front.Store.Name)
	}
	return found
}

func TestSearchFindsWhatEachFilterAsksFor(t *testing.T) {
	b := newBakery(t)
	const bakery, korean, salads = "Mangwon Bakery", "망원 빵집", `100% "Salads"`
	b.neighbour(korean, 0.01, nil,
		food.Details{Name: "소금빵", Category: "bakery", Allergens: []food.Allergen{"wheat"}, DailyQuantity: 3},
		food.Details{Name: "Vegan cookie", Category: "dessert", NutritionTags: []food.NutritionTag{"vegan"}})
	b.neighbour(salads, 0.02, func(s *store.State) { s.Address.Sido, s.Address.Bname = "경상남도", "중앙동" },
		food.Details{Name: "Green", Category: "salad", NutritionTags: []food.NutritionTag{"diet", "vegan"}, Allergens: []food.Allergen{}, DailyQuantity: 1})
	b.neighbour("망원 draft", 0, func(s *store.State) { s.Status = store.Draft })

	for name, c := range map[string]struct {
		query search.Query
		want  []string
	}{
		"nothing, newest first":  {search.Query{}, []string{salads, korean, bakery}},
		"any case and order":     {search.Query{Text: "BAKERY mang"}, []string{bakery}},
		"decomposed, no space":   {search.Query{Text: norm.NFD.String("망원빵집")}, []string{korean}},
		"one syllable":           {search.Query{Text: "빵"}, []string{korean}},
		"a product's name":       {search.Query{Text: "cookie"}, []string{korean}},
		"pairs but not the word": {search.Query{Text: "anba"}, []string{}},
		"half typed":             {search.Query{Text: "소금ㅃ"}, []string{korean}},
		"initials":               {search.Query{Text: "ㅅㄱㅃ"}, []string{korean}},
		"a place":                {search.Query{Text: "중앙"}, []string{salads}},
		"a place in two words":   {search.Query{Text: "마포구 망원동"}, []string{korean, bakery}},
		"a place and a food":     {search.Query{Text: "망원 cookie"}, []string{korean}},
		"another place's food":   {search.Query{Text: "중앙동 cookie"}, []string{}},
		"the middle of a place":  {search.Query{Text: "원동"}, []string{}},
		"part of a district":     {search.Query{Bname: "중앙"}, []string{salads}},
		"a district as printed":  {search.Query{Bname: "마포구 중앙동"}, []string{salads}},
		"a wider district":       {search.Query{Bname: "마포구"}, []string{salads, korean, bakery}},
		"no such district":       {search.Query{Sigungu: "포구"}, []string{}},
		"every allergen":         {search.Query{ExcludedAllergens: food.Allergens}, []string{salads}},
		"percent":                {search.Query{Text: "%"}, []string{salads}},
		"other punctuation":      {search.Query{Text: `_ \ ' ?0`}, []string{}},
		"short province name":    {search.Query{Sido: "경남"}, []string{salads}},
		"long province name":     {search.Query{Sido: "서울특별시", Bname: " 망원동"}, []string{korean, bakery}},
		"any category":           {search.Query{Categories: []food.Category{"salad", "dessert"}}, []string{salads, korean}},
		"all tags":               {search.Query{NutritionTags: []food.NutritionTag{"vegan", "diet"}}, []string{salads}},
		"unknown allergens":      {search.Query{ExcludedAllergens: []food.Allergen{"wheat"}}, []string{salads}},
		"in stock":               {search.Query{InStock: true}, []string{salads, korean}},
		"one product for all":    {search.Query{InStock: true, Text: "cookie"}, []string{}},
		"within pickup":          {search.Query{PickupAt: b.day.PickupStartsAt, Sigungu: "마포구"}, []string{salads, korean, bakery}},
		"before pickup":          {search.Query{PickupAt: b.day.PickupStartsAt.Add(-time.Minute)}, []string{}},
		"far side of the earth":  {search.Query{Lat: new(-89.99), Lng: new(-179.99)}, []string{}},
	} {
		assert.Equal(t, c.want, names(b.search(c.query)), name)
	}
}

func TestAWordThatHundredsOfNamesShareFindsTheSameStores(t *testing.T) {
	b := newBakery(t)
	cookie := food.Details{Name: "Vegan cookie", Category: "dessert"}
	b.neighbour("Oldest", 0, nil, cookie)
	b.neighbour("Factory", 0, nil, slices.Repeat([]food.Details{cookie}, 320)...)
	b.neighbour("Cookie Corner", 0, nil)
	b.neighbour("Cookie draft", 0, func(s *store.State) { s.Status = store.Draft })
	b.neighbour("Vegan", 0, nil, food.Details{Name: "Cookie", Category: "dessert"})

	assert.Equal(t, []string{"Vegan", "Cookie Corner", "Factory", "Oldest"}, names(b.search(search.Query{Text: "cookie"})))
	assert.Equal(t, []string{"Factory", "Oldest"}, names(b.search(search.Query{Text: "cookie vegan"})))
}

func TestNearbyStoresComeNearestFirstEachOnceWithTheirOffers(t *testing.T) {
	b := newBakery(t)
	b.neighbour("far", 0.018, nil)
	b.neighbour("twin", 0.01, nil)
	b.neighbour("near", 0.01, nil, fixture.ProductDetails(1000, 2))

	found := b.search(search.Query{Lat: &b.store.Address.Lat, Lng: &b.store.Address.Lng, RadiusM: 2000})
	require.Equal(t, []string{"Mangwon Bakery", "near", "twin"}, names(found))
	assert.Equal(t, 0, *found[0].DistanceM)
	assert.Equal(t, 1112, *found[1].DistanceM)
	assert.Len(t, found[1].Offers, 1)
}

func TestFavouritesComeLatestFirst(t *testing.T) {
	b := newBakery(t)
	customer, favourites := b.enrol(account.Customer), &catalogpg.Favourites{DB: b.db}
	require.NoError(t, favourites.Add(t.Context(), customer, b.neighbour("earlier", 0, nil), fixture.Noon))
	require.NoError(t, favourites.Add(t.Context(), customer, b.store.ID, fixture.Noon.Add(time.Millisecond)))

	all, err := page.All(func(request page.Request) (page.List[catalogports.Storefront], error) {
		request.Limit = 1
		return (&catalogpg.Storefronts{DB: b.db, Standby: postgrestest.NoStandby(b.db)}).FavouritesOf(t.Context(), customer, fixture.Noon, request)
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"Mangwon Bakery", "earlier"}, names(all.Items))
}
