package sheetfiles

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/platform/convert"
)

const (
	// maxRecordBytes is far above any real row. The CSV reader needs 40 bytes for each separator in one.
	maxRecordBytes = 128 << 10
	// headBytes is the part of a file that tells its separator.
	headBytes = 32 << 10
)

func readCSV(file []byte) (sheet.Grid, error) {
	content, err := decode(file)
	if err != nil {
		return sheet.Grid{}, err
	}
	if !bytes.ContainsRune(content, '\n') { // Excel for the Mac can end lines with a carriage return alone.
		content = bytes.ReplaceAll(content, []byte("\r"), []byte("\n"))
	}
	separator, most := ',', 0
	for _, candidate := range ",;\t|" {
		head, _ := readRecords(content[:min(len(content), headBytes)], candidate) // The lines before an error still count.
		if count := sheet.CountHeadings(head.Lines); count > most {
			separator, most = candidate, count
		}
	}
	return readRecords(content, separator)
}

// decode takes a file without a byte order mark for CP949, unless it is valid UTF-8.
func decode(file []byte) ([]byte, error) {
	if utf8.Valid(file) {
		return bytes.TrimPrefix(file, []byte(byteOrderMark)), nil
	}
	content, _, err := transform.Bytes(unicode.BOMOverride(korean.EUCKR.NewDecoder()), file)
	if err != nil || bytes.ContainsRune(content, utf8.RuneError) {
		return nil, sheet.ErrUnreadable
	}
	return content, nil
}

func readRecords(content []byte, separator rune) (grid sheet.Grid, _ error) {
	source := &io.LimitedReader{R: bytes.NewReader(content)}
	records := csv.NewReader(source)
	records.Comma, records.FieldsPerRecord, records.TrimLeadingSpace, records.ReuseRecord = separator, -1, separator != '\t', true
	var budget sheet.Budget
	var breaksInCells int // They make a file's lines run ahead of a spreadsheet's rows.
	for {
		source.N = maxRecordBytes
		cells, err := records.Read()
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			grid.BrokenAt = broken.StartLine - breaksInCells
			return grid, nil
		}
		switch {
		case source.N == 0:
			return grid, sheet.ErrTooLarge
		case errors.Is(err, io.EOF):
			return grid, nil
		case err != nil:
			return grid, err
		}
		line, _ := records.FieldPos(0)
		if err := addLine(&grid, &budget, line-breaksInCells, cells); err != nil {
			return grid, err
		}
		for _, cell := range cells {
			breaksInCells += strings.Count(cell, "\n")
		}
	}
}

// byteOrderMark tells Excel that a file is UTF-8.
const byteOrderMark = "\ufeff"

func (Files) WriteCSV(w io.Writer, table sheet.Export) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	records := csv.NewWriter(w)
	records.UseCRLF = true
	if err := records.Write(convert.Slice(table.Kind.Headings(table.Language), func(h sheet.Heading) string { return h.Text })); err != nil {
		return err
	}
	for cells, err := range table.Rows {
		if err == nil {
			err = records.Write(convert.Slice(cells, guarded))
		}
		if err != nil {
			return err
		}
	}
	records.Flush()
	return records.Error()
}
