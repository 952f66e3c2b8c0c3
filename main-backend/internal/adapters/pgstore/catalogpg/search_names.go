package catalogpg

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/platform/convert"
)

// fewMatches is where a word turns from rare to common.
const fewMatches = 300

// filterByName narrows the stores "s" to those with all the words in their own name or in one product's.
//
// The index finds every match of a rare word at once. Sorting every match of a common word would take longer the more
// stores there are, so those are tried in the list's order until the page is full. The planner cannot make this choice:
// it takes a word's pairs of characters for independent, and so thinks every word rare.
func filterByName(ctx context.Context, db bun.IDB, stores *bun.SelectQuery, words []string) error {
	if len(words) == 0 {
		return nil
	}
	var matches []uuid.UUID
	err := db.NewRaw(`SELECT id FROM stores named WHERE status = 'published' AND ?0 AND ?1
		UNION ALL SELECT store_id FROM products named WHERE retired_at IS NULL AND ?0 AND ?1 LIMIT ?2`,
		hasPairs("named", words), hasWords("named", words), fewMatches+1).Scan(ctx, &matches)
	if len(matches) <= fewMatches {
		stores.Where("s.id = ANY (?)", pgstore.UUIDs(matches))
		return err
	}
	// OFFSET keeps the planner from reading all products into a hash.
	stores.Where("? OR EXISTS (SELECT FROM products p WHERE p.store_id = s.id AND p.retired_at IS NULL AND ? OFFSET 0)",
		hasWords("s", words), hasWords("p", words))
	return err
}

// hasPairs finds candidates in the index, by the words' pairs of characters.
func hasPairs(table bun.Ident, words []string) pgstore.Fragment {
	var grams []string
	for _, word := range words {
		characters := []rune(word)
		for i := range max(len(characters)-1, 1) {
			grams = append(grams, string(characters[i:min(i+2, len(characters))]))
		}
	}
	return bun.SafeQuery("name_grams(?.name_key) @> ARRAY[?]::text[]", table, bun.List(grams))
}

// hasWords uses no pattern, so no character of a search means anything but itself.
func hasWords(table bun.Ident, words []string) pgstore.Fragment {
	return bun.SafeQuery("0 < ALL (ARRAY[?])",
		bun.List(convert.Slice(words, func(word string) pgstore.Fragment { return bun.SafeQuery("strpos(?.name_key, ?)", table, word) })))
}
