package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"net/url"
	"strings"

	"lastcall/deploy/local/devstack/api"
)

const (
	searches = 1000
	// gridStep puts a store every 220 m or so, as in a city.
	gridStep = 0.002
	// syllables make the names. Each store has a word of three, which few others share, and one of the trades.
	syllables = "가나다라마바사아자차카타파하강남동명봉성양정청해고노도로모보소오조초호구누두루무부수우주"
)

var (
	trades = strings.Fields("베이커리 샐러드 포케 김밥 분식 도시락 카페 디저트 반찬 떡집 Bakery Deli Kitchen Bagel Sandwich Market 식당 국수 과일 정육")
	foods  = strings.Fields("식빵 소금빵 크루아상 케이크 쿠키 마카롱 참치김밥 떡볶이 불고기 비빔밥 연어포케 닭가슴살 샌드위치 베이글 Croissant Muffin 잡채 만두 약과 주스")
)

// city is a square of stores with two products each.
type city struct {
	*rig
	stores int
	random *rand.Rand
}

func newCity(l *lab, stores int) city {
	c := city{rig: l.startStack(), stores: stores, random: rand.New(rand.NewPCG(1, 1))}
	letters, speller := strings.Split(syllables, ""), c.openShop()
	name, nameKey := c.nameOf(speller, wordPick{letters, "n"}, wordPick{letters, fmt.Sprint("n / ", len(letters))},
		wordPick{letters, fmt.Sprint("n / ", len(letters)*len(letters))}, wordPick{trades, "hashint4(n) & 65535"})
	food, foodKey := c.nameOf(speller, wordPick{foods, "hashint4(n) & 65535"})
	c.copyShop(c.openShop(), stores, 2*stores, changes{
		"name": name, "name_key": nameKey,
		"address_lat": fmt.Sprintf("37 + n / %d * %g", c.side(), gridStep), "address_lng": fmt.Sprintf("127 + n %% %d * %g", c.side(), gridStep),
	}, changes{"name": food, "name_key": foodKey})
	return c
}

// wordPick is one of some words, by an SQL expression.
type wordPick struct {
	words []string
	by    string
}

func (p wordPick) among(words []string) string {
	return fmt.Sprintf("(ARRAY['%s'])[1 + (%s) %% %d]", strings.Join(words, "','"), p.by, len(words))
}

// nameOf returns SQL for a name and for its search key. The service works out each word's key: its keystrokes, and then its initials.
func (c city) nameOf(speller api.Shop, picks ...wordPick) (name, key string) {
	var names, keystrokes, initials []string
	for _, pick := range picks {
		var whole, short []string
		for _, word := range pick.words {
			product := api.Bread(1)
			product.Name = word
			check(c.db.QueryRow(c.ctx, "SELECT name_key FROM products WHERE id = $1", must(speller.Seller.CreateProduct(c.ctx, speller.ID, product)).ID).Scan(&key))
			parts := strings.Fields(key)
			whole, short = append(whole, parts[0]), append(short, parts[len(parts)-1])
		}
		names, keystrokes, initials = append(names, pick.among(pick.words)), append(keystrokes, pick.among(whole)), append(initials, pick.among(short))
	}
	return strings.Join(names, " || "), strings.Join(keystrokes, " || ") + " || ' ' || " + strings.Join(initials, " || ")
}

func (c city) side() int { return int(math.Sqrt(float64(c.stores))) }

func (c city) search(query string) {
	found := must(api.Get[api.Page[struct{}]](c.ctx, c.Client, c.Main("/stores?%s", query)))
	expect(len(found.Items) > 0, "the search %s found nothing", query)
}

// nearby searches the default 3 km, round a point that has stores on every side.
func (c city) nearby() float64 {
	const margin = 0.04
	inside := func() float64 { return margin + c.random.Float64()*(float64(c.side())*gridStep-2*margin) }
	return p99(searches, func() { c.search(fmt.Sprintf("lat=%f&lng=%f", 37+inside(), 127+inside())) })
}

// named searches in turn for one store's word, its first two syllables, a trade and a food.
func (c city) named() float64 {
	letters, turn := strings.Split(syllables, ""), 0
	return p99(searches, func() {
		n := c.random.IntN(c.stores)
		start := letters[n%len(letters)] + letters[n/len(letters)%len(letters)]
		words := []string{start + letters[n/len(letters)/len(letters)%len(letters)], start, trades[n%len(trades)], foods[n%len(foods)]}
		turn++
		c.search("q=" + url.QueryEscape(words[turn%len(words)]))
	})
}

func searchStores(l *lab) []result {
	large, small := newCity(l, 100_000), newCity(l, 10_000)
	const unit = "ms"
	figures := inTurn(unit,
		side{"nearby, 100,000 stores", large.nearby}, side{"nearby, 10,000 stores", small.nearby},
		side{"by name, 100,000 stores", large.named}, side{"by name, 10,000 stores", small.named})
	return []result{
		{"Nearby search among 100,000 stores, p99", unit, figures[0], figures[1], atMost(2)},
		{"Name search among 100,000 stores, p99", unit, figures[2], figures[3], atMost(2)},
	}
}
