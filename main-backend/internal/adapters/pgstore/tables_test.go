package pgstore_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/pgstore/bulkpg"
	"lastcall/main-backend/internal/adapters/pgstore/catalogpg"
	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/insightspg"
	"lastcall/main-backend/internal/adapters/pgstore/integrationpg"
	"lastcall/main-backend/internal/adapters/pgstore/notificationpg"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/adapters/pgstore/privacypg"
	"lastcall/main-backend/internal/adapters/pgstore/staffpg"
	"lastcall/main-backend/internal/adapters/pgstore/supportpg"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/platform/postgres/postgrestest"
)

// claims are by the folder of the package that makes them.
var claims = map[string]pgstore.Tables{
	".": pgstore.SharedTables, "identitypg": identitypg.Tables, "catalogpg": catalogpg.Tables,
	"integrationpg":  integrationpg.Tables,
	"staffpg":        staffpg.Tables,
	"orderingpg":     orderingpg.Tables,
	"notificationpg": notificationpg.Tables, "financepg": financepg.Tables, "insightspg": insightspg.Tables, "privacypg": privacypg.Tables,
	"supportpg": supportpg.Tables, "bulkpg": bulkpg.Tables,
}

// writtenIn returns the tables that the statements in the files change, without those that a statement only locks.
func writtenIn(t *testing.T, pattern string) (tables []string) {
	statement := regexp.MustCompile(`(?:INSERT INTO|DELETE FROM) (\w+)|UPDATE (\w+)(?: \w+)? SET`)
	for _, file := range apptest.Must(filepath.Glob(pattern))(t) {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		for _, match := range statement.FindAllStringSubmatch(string(apptest.Must(os.ReadFile(file))(t)), -1) {
			tables = append(tables, match[1]+match[2])
		}
	}
	return tables
}

func TestOneContextClaimsEachTable(t *testing.T) {
	t.Parallel()
	db := postgrestest.New(t, pgstore.Migrations)
	var tables, claimed []string
	require.NoError(t, db.Conn(t.Context()).NewRaw(
		"SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename NOT LIKE '%migration%'").Scan(t.Context(), &tables))

	for _, own := range claims {
		claimed = slices.AppendSeq(claimed, maps.Keys(own))
	}

	assert.ElementsMatch(t, tables, claimed, "add a new table to its context's Tables")
}

func TestEachTableWithPersonalDataIsErased(t *testing.T) {
	for folder, own := range claims {
		for table, contents := range own {
			if contents == pgstore.Personal {
				assert.Contains(t, writtenIn(t, filepath.Join(folder, "personal_data.go")), table, folder)
			}
		}
	}
}

func TestAContextWritesOnlyItsOwnTables(t *testing.T) {
	exceptions := map[string][]string{".": {"stores", "products"} /* A migration's step. */, "orderingpg": {"offers", "ledger_markers"}}
	for folder, own := range claims {
		for _, table := range writtenIn(t, filepath.Join(folder, "*.go")) {
			assert.Contains(t, slices.AppendSeq(exceptions[folder], maps.Keys(own)), table, folder)
		}
	}
}
