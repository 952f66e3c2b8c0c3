package sheetfiles_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"lastcall/main-backend/internal/adapters/sheetfiles"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/platform/convert"
	"lastcall/platform/fault"
)

func read(t *testing.T, file []byte) (sheet.Book, error) {
	grids, err := sheetfiles.Files{}.Read(t.Context(), file)
	if err != nil {
		return sheet.Book{}, err
	}
	return sheet.Read(grids)
}

func TestEveryWayOfSavingTheSameProductsReadsAlike(t *testing.T) {
	names := apptest.Must(filepath.Glob("testdata/products*"))(t)
	require.NotEmpty(t, names)
	for _, name := range names {
		book := apptest.Must(read(t, apptest.Must(os.ReadFile(name))(t)))(t)
		var got []string
		for _, row := range book.Rows(sheet.Products) {
			d, problems := row.ProductDetails(nil)
			assert.Empty(t, problems, name)
			got = append(got, fmt.Sprintf("%s|%s|%d|%d|%v|%t", d.SKU, d.Name, d.ListPrice, d.DiscountPercent, d.Allergens, d.Allergens == nil))
		}
		assert.Equal(t, []string{"P1|소금빵, 3개|9900|30|[wheat dairy]|false", "P2|똠얌 샐러드|12500|40|[]|true", "P3|아메리카노|4500|50|[]|false"}, got, name)
		assert.Empty(t, book.Problems, name)
	}
}

func TestRowsAreNumberedAsASpreadsheetShowsThem(t *testing.T) {
	book := apptest.Must(read(t, []byte("Menu\n\nsku;description\na;\"two\nlines\"\n;\nb;x\nc;\"open\nd;x\n")))(t)

	assert.Equal(t, []int{4, 6}, convert.Slice(book.Rows(sheet.Products), func(row sheet.Row) int { return row.Number }))
	require.Len(t, book.Problems, 1)
	assert.Equal(t, []any{7, sheet.BrokenQuotes}, []any{book.Problems[0].Row, book.Problems[0].Code})
}

func TestAWorkbooksNumbersAreReadByWhatTheirFormatMeans(t *testing.T) {
	cases := []struct {
		value  any
		format excelize.Style
		want   string
	}{
		{0.3, excelize.Style{NumFmt: 9}, "30.0000%"}, {0.296, excelize.Style{NumFmt: 9}, "29.6000%"}, {30, excelize.Style{CustomNumFmt: new(`0"%"`)}, "30"},
		{0.875, excelize.Style{CustomNumFmt: new(`[$-412]AM/PM\ h:mm;@`)}, "21:00:00"}, {20.5 / 24, excelize.Style{NumFmt: 20}, "20:30:00"},
		{1, excelize.Style{NumFmt: 46}, "24:00:00"}, {1462.875, excelize.Style{NumFmt: 21}, "21:00:00"},
		{46388, excelize.Style{NumFmt: 14}, "2027-01-01"}, {46388, excelize.Style{NumFmt: 31}, "2027-01-01"},
		{9900.4, excelize.Style{CustomNumFmt: new(`[Red]"₩"#,##0_);"day"`)}, "9900.4"}, {123, excelize.Style{CustomNumFmt: new("00000")}, "00123"},
		{8801234567890, excelize.Style{NumFmt: 11}, "8801234567890"}, {126.9051234567, excelize.Style{}, "126.9051234567"},
		{"30%", excelize.Style{NumFmt: 9}, "30%"}, {"30", excelize.Style{NumFmt: 9}, "30"}, {"007", excelize.Style{NumFmt: 49}, "007"},
	}
	book := excelize.NewFile()
	for i, c := range cases {
		cell := fmt.Sprint("A", i+1)
		require.NoError(t, errors.Join(book.SetCellValue("Sheet1", cell, c.value), book.SetCellStyle("Sheet1", cell, cell, apptest.Must(book.NewStyle(&c.format))(t))))
	}

	grids := apptest.Must(sheetfiles.Files{}.Read(t.Context(), apptest.Must(book.WriteToBuffer())(t).Bytes()))(t)

	for i, c := range cases {
		assert.Equal(t, c.want, grids[0].Lines[i].Cells[0], "%v", c.value)
	}
}

// workbookWith replaces parts of an empty workbook.
func workbookWith(t *testing.T, parts map[string]string) []byte {
	empty := apptest.Must(excelize.NewFile().WriteToBuffer())(t).Bytes()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, part := range apptest.Must(zip.NewReader(bytes.NewReader(empty), int64(len(empty))))(t).File {
		if parts[part.Name] == "" {
			require.NoError(t, archive.Copy(part))
		}
	}
	for name, content := range parts {
		apptest.Must(io.WriteString(apptest.Must(archive.Create(name))(t), content))(t)
	}
	require.NoError(t, archive.Close())
	return file.Bytes()
}

func withRows(t *testing.T, rows string) []byte {
	return workbookWith(t, map[string]string{"xl/worksheets/sheet1.xml": `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>` + rows + "</sheetData></worksheet>"})
}

func TestAFilePastTheLimitsIsRefusedBeforeItIsHeld(t *testing.T) {
	for name, file := range map[string][]byte{
		"unpacks large":      workbookWith(t, map[string]string{"xl/media/big.bin": strings.Repeat(" ", 33<<20)}),
		"many styles":        workbookWith(t, map[string]string{"xl/styles.xml": "<styleSheet><cellXfs>" + strings.Repeat("<xf/>", 400_000) + "</cellXfs></styleSheet>"}),
		"a long string":      workbookWith(t, map[string]string{"xl/sharedStrings.xml": "<sst><si><t>" + strings.Repeat("x", 1<<20) + "</t></si></sst>"}),
		"a far column":       withRows(t, `<row r="1"><c r="XFD1"><v>1</v></c></row>`),
		"a long row":         withRows(t, "<row>"+strings.Repeat("<c><v>1</v></c>", 100_000)+"</row>"),
		"many rows":          withRows(t, strings.Repeat("<row><c><v>1</v></c></row>", 23_000)),
		"many lines":         []byte(strings.Repeat("a,b\n", 23_000)),
		"nothing but commas": bytes.Repeat([]byte(","), sheet.MaxFileBytes),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := read(t, file)
		runtime.ReadMemStats(&after)

		assert.ErrorIs(t, err, sheet.ErrTooLarge, name)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(100<<20), name)
	}
}

func TestAFarRowIsReadAndADamagedSheetIsNot(t *testing.T) {
	const head = `<row r="1"><c t="inlineStr"><is><t>sku</t></is></c><c t="inlineStr"><is><t>name</t></is></c></row>`
	book := apptest.Must(read(t, withRows(t, head+`<row r="1048576"><c r="A1048576"><v>1</v></c></row>`)))(t)
	assert.Equal(t, 1048576, book.Rows(sheet.Products)[0].Number)

	for _, damage := range []string{`<row r="2"><c><v>1`, `<row r="2"></c></row><c>`} {
		assert.ErrorIs(t, apptest.ErrorOf(read(t, withRows(t, head+damage))), sheet.ErrUnreadable, damage)
	}
}

// FuzzRead takes any bytes as far as a plan, which must not panic or fail in a way that the sender is not told of.
func FuzzRead(f *testing.F) {
	names, err := filepath.Glob("testdata/*.*")
	require.NoError(f, err)
	for _, name := range names {
		file, err := os.ReadFile(name)
		require.NoError(f, err)
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		book, err := read(t, file)
		if err == nil {
			_, err = importing.Make(book, importing.Facts{IsAccount: true}, account.Korean)
		}
		if err != nil {
			assert.Contains(t, []fault.Kind{fault.KindInvalid, fault.KindTooLarge}, fault.KindOf(err), err)
		}
	})
}
