package sheetfiles

import (
	"bytes"
	"cmp"
	"errors"
	"strconv"

	"github.com/xuri/excelize/v2"

	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/platform/convert"
)

const (
	textFormat  = 49
	columnWidth = 18
)

func (Files) Workbook(tables []sheet.Export) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	asText, err := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	if err != nil {
		return nil, err
	}
	var budget sheet.Budget
	for i, table := range tables {
		name := table.Kind.Title(table.Language)
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), name)
		} else {
			_, err = book.NewSheet(name)
		}
		var out *excelize.StreamWriter
		if err == nil {
			out, err = book.NewStreamWriter(name)
		}
		if err == nil {
			err = writeSheet(out, table, asText, &budget)
		}
		if err != nil {
			return nil, err
		}
	}
	var file bytes.Buffer
	err = book.Write(&file)
	return file.Bytes(), err
}

// writeSheet formats whole columns as text, so that what is typed into them later keeps its zeros too.
func writeSheet(out *excelize.StreamWriter, table sheet.Export, asText int, budget *sheet.Budget) error {
	headings := table.Kind.Headings(table.Language)
	err := errors.Join(out.SetColWidth(1, len(headings), columnWidth), out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	for i, heading := range headings {
		if !heading.Numeric {
			err = errors.Join(err, out.SetColStyle(i+1, i+1, asText))
		}
	}
	if err := errors.Join(err, out.SetRow("A1", convert.Slice(headings, func(h sheet.Heading) any { return h.Text }))); err != nil {
		return err
	}
	row := 1
	for cells, err := range table.Rows {
		if err := cmp.Or(err, budget.Spend(cells)); err != nil {
			return err
		}
		values := make([]any, len(cells))
		for i, cell := range cells {
			values[i] = valueOf(cell, headings[i].Numeric, asText)
		}
		row++
		if err := out.SetRow("A"+strconv.Itoa(row), values); err != nil {
			return err
		}
	}
	return out.Flush()
}

func valueOf(cell string, numeric bool, asText int) any {
	switch number, err := strconv.Atoi(cell); {
	case cell == "":
		return nil
	case numeric && err == nil:
		return number
	case unguarded(cell) != cell: // A text cell needs no guard, unless reading it would take an apostrophe of its own.
		cell = guarded(cell)
	}
	return excelize.Cell{StyleID: asText, Value: cell}
}
