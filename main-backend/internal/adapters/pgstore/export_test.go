package pgstore_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/pgstore/bulkpg"
	"lastcall/main-backend/internal/adapters/pgstore/catalogpg"
	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/integrationpg"
	"lastcall/main-backend/internal/adapters/pgstore/notificationpg"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/adapters/pgstore/privacypg"
	"lastcall/main-backend/internal/adapters/pgstore/staffpg"
	"lastcall/main-backend/internal/adapters/pgstore/supportpg"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/postgres/postgrestest"
)

// exports are by folder, as claims are.
var exports = map[string]pgstore.Export{
	".": pgstore.SharedExport, "bulkpg": bulkpg.Export, "catalogpg": catalogpg.Export, "financepg": financepg.Export, "identitypg": identitypg.Export,
	"integrationpg": integrationpg.Export, "notificationpg": notificationpg.Export, "orderingpg": orderingpg.Export, "privacypg": privacypg.Export,
	"staffpg": staffpg.Export, "supportpg": supportpg.Export,
}

// decidedColumns returns, for each table, those that the export has or withholds.
func decidedColumns(export pgstore.Export) map[string][]string {
	decided := map[string][]string{}
	add := func(table, columns string) {
		decided[table] = append(decided[table], strings.Fields(strings.ReplaceAll(columns, ",", " "))...)
	}
	for _, section := range export.Sections {
		add(section.Table, section.Columns)
		for name := range section.Cleaned {
			add(section.Table, name)
		}
	}
	for _, withheld := range export.Withheld {
		add(withheld.Table, withheld.Columns)
	}
	return decided
}

func TestErasureAndExportCoverTheSameTables(t *testing.T) {
	// These say nothing about a person once the account is anonymous.
	outlastErasure := []string{"legal_consents", "ratings"}
	// Orders are exported together with the archive's.
	erased, exported := outlastErasure, []string{"orders"}

	for folder, own := range claims {
		exported = slices.AppendSeq(exported, maps.Keys(decidedColumns(exports[folder])))
		for table, contents := range own {
			if contents == pgstore.Personal {
				erased = append(erased, table)
			}
		}
	}

	assert.ElementsMatch(t, erased, exported, "a table with personal data is in its context's personal_data.go and in its export.go")
}

func TestEachColumnOfThoseTablesIsExportedOrWithheldForAReason(t *testing.T) {
	t.Parallel()
	db := postgrestest.New(t, pgstore.Migrations)
	for folder, export := range exports {
		for table, decided := range decidedColumns(export) {
			var columns []string
			require.NoError(t, db.Conn(t.Context()).NewRaw(
				"SELECT column_name FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = ?", table).Scan(t.Context(), &columns))
			if !slices.Contains(decided, "*") {
				assert.ElementsMatch(t, columns, slices.Compact(slices.Sorted(slices.Values(decided))), "%s in %s/export.go", table, folder)
			}
		}
		for _, withheld := range export.Withheld {
			assert.NotZero(t, withheld.As, withheld.Table)
		}
	}
}

func TestEachSectionHasANameOfItsOwnAndIsAnEmptyListWithoutRows(t *testing.T) {
	t.Parallel()
	db := postgrestest.New(t, pgstore.Migrations)
	names := []string{"orders", "recent_searches", "payments", "payment_accounts", "payout_accounts"}
	for _, export := range exports {
		for name, rows := range apptest.Must(export.Read(t.Context(), db, privacyports.Person{AccountID: uuid.New()}))(t) {
			assert.NotContains(t, names, name)
			assert.Equal(t, []json.RawMessage{}, rows, name)
			names = append(names, name)
		}
	}
}
