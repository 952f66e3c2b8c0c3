package spreadsheet_test

import (
	"encoding/csv"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/spreadsheet"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/fixture"
)

func TestNamesStayTextAndAmountsStayNumbers(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+82": "'+82", "-5% 빵": "'-5% 빵", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "a;=1": "a;'=1",
		"1+1 행사": "1+1 행사", "\"소금\", 빵\n두 줄": "\"소금\", 빵\n두 줄",
	} {
		var file strings.Builder
		require.NoError(t, spreadsheet.Entries(&file, func(yield func(ledger.Entry, error) bool) {
			yield(ledger.Entry{Kind: ledger.Refund, At: fixture.Noon, ProductName: name, Units: 2, UnitPrice: 500, Amount: 1000}, nil)
		}, time.FixedZone("KST", 9*60*60)))

		assert.True(t, strings.HasPrefix(file.String(), "\xef\xbb\xbfbusiness_date,"))
		rows, err := csv.NewReader(strings.NewReader(file.String())).ReadAll()
		require.NoError(t, err)
		assert.Equal(t, "2026-03-09 12:00:00", rows[1][1])
		assert.Equal(t, []string{want, "-2", "500", "-1000"}, rows[1][5:])
	}
}

func TestAFailedReadFailsTheFile(t *testing.T) {
	lost := errors.New("connection lost")
	err := spreadsheet.Entries(new(strings.Builder), func(yield func(ledger.Entry, error) bool) { yield(ledger.Entry{}, lost) }, time.UTC)
	assert.ErrorIs(t, err, lost)
}
