package spreadsheet_test

import (
	"encoding/csv"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/spreadsheet"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
)

func TestNamesStayTextAndAmountsStayNumbers(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+82": "'+82", "-5% 빵": "'-5% 빵", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "a;=1": "a;'=1",
		"1+1 행사": "1+1 행사", "\"소금\", 빵\n두 줄": "\"소금\", 빵\n두 줄",
	} {
		var file strings.Builder
		require.NoError(t, spreadsheet.Entries(&file, func(yield func(ledger.Entry, error) bool) {
			yield(ledger.Entry{
				Kind: ledger.Refund, At: fixture.Noon, RecordedOn: "2026-03-09", Zone: "Asia/Seoul", Day: store.DayID{Date: "2026-02-28"},
				ProductName: name, Units: 2, UnitPrice: 500, Amount: 1000,
			}, nil)
		}))

		assert.True(t, strings.HasPrefix(file.String(), "\xef\xbb\xbfbusiness_date,"))
		rows, err := csv.NewReader(strings.NewReader(file.String())).ReadAll()
		require.NoError(t, err)
		assert.Equal(t, []string{"2026-03-09", "2026-03-09 12:00:00"}, rows[1][:2])
		assert.Equal(t, []string{want, "-2", "500", "-1000", "2026-02-28", "100-000-000"}, rows[1][5:])
	}
}

func TestAFailedReadFailsTheFile(t *testing.T) {
	lost := errors.New("connection lost")
	err := spreadsheet.Entries(new(strings.Builder), func(yield func(ledger.Entry, error) bool) { yield(ledger.Entry{}, lost) })
	assert.ErrorIs(t, err, lost)
}
