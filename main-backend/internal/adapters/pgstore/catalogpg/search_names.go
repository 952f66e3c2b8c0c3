package catalogpg

import (
	"context"
	"slices"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/platform/convert"
)

// filterByText narrows the stores "s" to those with each word in their place, or else in their own name or in one product's.
func filterByText(ctx context.Context, db bun.IDB, stores *bun.SelectQuery, words []search.Word) error {
	if len(words) == 0 {
		return nil
	}
	// OFFSET keeps the planner from reading all products into a hash.
	stores.Where("? OR EXISTS (SELECT FROM products p WHERE p.store_id = s.id AND p.retired_at IS NULL AND ? OFFSET 0)",
		hasWords("s", words), hasWords("p", words))

	names, err := withoutPlaces(ctx, db, words)
	if err != nil {
		return err
	}
	var lists []pgstore.Fragment
	if len(names) > 0 {
		lists = append(lists, storesNamed(names))
	}
	for _, word := range words {
		if !slices.Contains(names, word) {
			lists = append(lists, bun.SafeQuery("? UNION ALL ?", storesIn(word), storesNamed([]search.Word{word})))
		}
	}
	return narrowIfFew(ctx, db, stores, lists...)
}

// filterByOwnName is for published and hidden stores alike.
func filterByOwnName(ctx context.Context, db bun.IDB, stores *bun.SelectQuery, words []search.Word) error {
	if len(words) == 0 {
		return nil
	}
	for _, word := range words {
		stores.Where("strpos(s.name_key, ?) > 0", word.InName)
	}
	return narrowIfFew(ctx, db, stores, bun.SafeQuery(
		"SELECT id FROM stores WHERE status = 'published' AND ?0 UNION ALL SELECT id FROM stores WHERE status <> 'published' AND ?0", nameHas(words)))
}

// filterBySigungu prefers a whole name, since 서구 is also how 서귀포 begins on a keyboard.
func filterBySigungu(ctx context.Context, db bun.IDB, stores *bun.SelectQuery, typed string) error {
	key := search.Key(typed)
	if key == "" {
		return nil
	}
	// The order has the planner use the index.
	var whole bool
	err := db.NewRaw("SELECT coalesce((SELECT sigungu_key = ?0 FROM stores WHERE status = 'published' AND sigungu_key >= ?0 ORDER BY sigungu_key LIMIT 1), false)", key).Scan(ctx, &whole)
	if err != nil || whole {
		stores.Where("s.sigungu_key = ?", key)
		return err
	}
	return filterByPlace(ctx, db, stores, search.Words(typed))
}

func filterByPlace(ctx context.Context, db bun.IDB, stores *bun.SelectQuery, words []search.Word) error {
	if len(words) == 0 {
		return nil
	}
	for _, word := range words {
		stores.Where("strpos(s.place_key, ?) > 0", word.InPlace)
	}
	return narrowIfFew(ctx, db, stores, storesIn(words...))
}

// withoutPlaces returns the words that can only be in a name.
func withoutPlaces(ctx context.Context, db bun.IDB, words []search.Word) (names []search.Word, err error) {
	var isPlace []bool
	probes := convert.Slice(words, func(word search.Word) pgstore.Fragment {
		return bun.SafeQuery("EXISTS (SELECT FROM (? OFFSET 0) s)", storesIn(word))
	})
	err = db.NewRaw("SELECT ARRAY[?]", bun.List(probes)).Scan(ctx, pgdialect.Array(&isPlace))
	for i := range isPlace {
		if !isPlace[i] {
			names = append(names, words[i])
		}
	}
	return names, err
}

func storesNamed(words []search.Word) pgstore.Fragment {
	return bun.SafeQuery(`SELECT id FROM stores WHERE status = 'published' AND ?0 UNION ALL SELECT store_id FROM products WHERE retired_at IS NULL AND ?0`, nameHas(words))
}

func nameHas(words []search.Word) pgstore.Fragment {
	return contains("name_key", convert.Slice(words, func(word search.Word) string { return word.InName }))
}

func storesIn(words ...search.Word) pgstore.Fragment {
	return bun.SafeQuery("SELECT id FROM stores WHERE status = 'published' AND ?",
		contains("place_key", convert.Slice(words, func(word search.Word) string { return word.InPlace })))
}

// contains finds candidates in the index by the parts' runs of three characters, and checks them.
// It uses no pattern, so no character of a search means anything but itself.
func contains(column bun.Ident, parts []string) pgstore.Fragment {
	const gramSize = 3
	var grams []string
	for _, part := range parts {
		characters := []rune(part)
		for i := range max(len(characters)-gramSize+1, 1) {
			grams = append(grams, string(characters[i:min(i+gramSize, len(characters))]))
		}
	}
	return bun.SafeQuery("name_grams(?) @> ARRAY[?]::text[] AND ?", column, bun.List(grams),
		joined(" AND ", convert.Slice(parts, func(part string) pgstore.Fragment { return bun.SafeQuery("strpos(?, ?) > 0", column, part) })))
}

// hasWords holds if each word is in the table's name or in the place of the store "s".
func hasWords(table bun.Ident, words []search.Word) pgstore.Fragment {
	return joined(" AND ", convert.Slice(words, func(word search.Word) pgstore.Fragment {
		return bun.SafeQuery("strpos(?.name_key, ?) + strpos(s.place_key, ?) > 0", table, word.InName, word.InPlace)
	}))
}

func joined(separator string, parts []pgstore.Fragment) pgstore.Fragment {
	return bun.SafeQuery("?"+strings.Repeat(separator+"?", len(parts)-1), convert.Slice(parts, func(part pgstore.Fragment) any { return part })...)
}
