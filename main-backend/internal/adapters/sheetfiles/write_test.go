package sheetfiles_test

import (
	"bytes"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/sheetfiles"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/fixture/apptest"
)

// FuzzTextStaysText writes a cell to both formats, and reads it back.
func FuzzTextStaysText(f *testing.F) {
	for _, cell := range []string{"=1+1", "+82", "-", "@a", "'", "'a", "'=a", "''=a", "007", "'007", "1E5", "3-1", "a;=b", "a\n\n- b\n'-c", "a;'=b", `"=a"`, "_x0041_", "<&>"} {
		f.Add(cell)
	}
	startsFormula := regexp.MustCompile(`(^|[,;\t\n])"*[=+\-@]`)
	f.Fuzz(func(t *testing.T, cell string) {
		unfit := func(r rune) bool { return !unicode.IsGraphic(r) && r != '\n' || r == unicode.ReplacementChar }
		if cell == "" || cell != text.Normalize(cell) || len(cell) > 6000 || strings.ContainsFunc(cell, unfit) {
			t.Skip()
		}
		table := sheet.Export{Kind: sheet.Products, Language: account.English, Rows: func(yield func([]string, error) bool) { yield([]string{cell}, nil) }}
		var csv bytes.Buffer
		require.NoError(t, sheetfiles.Files{}.WriteCSV(&csv, table))
		if !strings.Contains(cell, ",") { // That one is inside quotes.
			assert.NotRegexp(t, startsFormula, csv.String())
		}

		for _, file := range [][]byte{csv.Bytes(), apptest.Must(sheetfiles.Files{}.Workbook([]sheet.Export{table}))(t)} {
			assert.Equal(t, []string{cell}, apptest.Must(sheetfiles.Files{}.Read(t.Context(), file))(t)[0].Lines[1].Cells)
		}
	})
}
