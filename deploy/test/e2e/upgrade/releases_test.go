//go:build upgrade

// Package upgrade trades on each earlier release, built from git, and goes on with this checkout.
package upgrade

import (
	"path/filepath"
	"testing"

	"lastcall/deploy/local/devstack/install"
	h "lastcall/deploy/test/e2e/harness"
)

// releases are all that people may have installed.
var releases = []release{{
	commit: install.FirstRelease,
	redisKeys: []string{
		"insights:sales", "insights:demand", "insights:sales:dead", "insights:demand:dead", "searches:*", "offers:*", "hold:*",
	},
	empty: map[string]string{
		"main-backend table migration_locks":    "It has a row only while a migration runs.",
		"payment-backend table migration_locks": "It has a row only while a migration runs.",
	},
	corrections: []exception{
		{pattern: `^/api/v1/options \.body\.now: `, harmless: "It is the clock."},
		{pattern: `^/api/v1/options \.body\.providers: .* became \["apple","google","kakao","naver"\]$`, changelog: "**`apple` is a provider**"},
		{pattern: `^/api/v1/me/notices \.body\.items\[\]\.text: .*(anything you paid is refunded|we are seeing to it)`, changelog: "**Some notices have new words**"},
		{pattern: `^/api/v1/seller/stores/\S+/orders\S* \.body\S*\.customer: .* is gone$`, changelog: "**Sellers see `customer`** on an order only"},
		// Of the bakery's 15 units, 2 were not collected, and 4 still wait. They leave their days and weeks too.
		{pattern: `meals_saved: "?(15 became 9|6"? became "?5|5"? became "?4|4"? became "?0|9"? became "?4)"?$`, changelog: "uncollected units leave"},
		// The cafe's no-shows are refunded on the next day.
		{pattern: `/settlement(\.csv \.rows\[\]\.0_business_date| \.body\.days: \[\{[^}]*"gross":2000,)`, changelog: "refunds move to their own day"},
	},
	breaks: []exception{
		{pattern: `^response-\w+-property-added `, harmless: "The release's manual tells clients to ignore fields that they do not know."},
		{pattern: "^response-property-enum-value-added .* `apple` enum value", changelog: "**`apple` is a provider**"},
		{pattern: "^request-parameter-type-changed GET /api/v1/stores: .* `(lat|lng)`", changelog: "give `lat` and `lng` as numbers"},
		{pattern: "-type-changed .* from `int64` to `int32`", harmless: "The release refused or never gave such large counts."},
		{pattern: `^request-parameter-became-not-nullable `, harmless: "A query cannot say null."},
		{
			pattern:  "^request-property-became-not-nullable .* `(lines|hours|holidays|markdowns|nutrition_tags|allergens|menus|nutrition|toppings)`",
			harmless: "A list that may be empty still takes null, as assertNullListsAreTaken shows. The others never did.",
		},
		{pattern: "^response-property-became-nullable GET /health: .* `outbox`", harmless: "The release also answered null while its database was down."},
	},
}}

type release struct {
	commit string
	// redisKeys are patterns. Redis alone cannot list what it would hold.
	redisKeys []string
	// empty has the reason for each table, collection or stream that the test does not fill.
	empty map[string]string
	// corrections are the answers that an upgrade changes.
	corrections []exception
	// breaks are the changes of the API documents that look as if they could break a client.
	breaks []exception
}

func TestMain(m *testing.M) { h.Main(m) }

func forEachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Parallel()
	for _, r := range releases {
		t.Run(r.commit, func(t *testing.T) { test(t, r) })
	}
}

// checkout is the path of a file in this checkout.
func checkout(t *testing.T, path ...string) string {
	return filepath.Join(h.Must(install.RepositoryRoot())(t), filepath.Join(path...))
}
