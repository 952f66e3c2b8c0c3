package sheetfiles

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"github.com/xuri/excelize/v2"

	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/platform/fault"
)

func readWorkbook(ctx context.Context, file []byte) (grids []sheet.Grid, err error) {
	if err := checkSize(file); err != nil {
		return nil, err
	}
	err = fault.Contain(func() (err error) { // The library panics on some damaged files.
		grids, err = readSheets(ctx, file)
		return err
	})
	if err != nil && !errors.Is(err, sheet.ErrTooLarge) && ctx.Err() == nil {
		return nil, sheet.ErrUnreadable.Because(err)
	}
	return grids, err
}

func readSheets(ctx context.Context, file []byte) (grids []sheet.Grid, _ error) {
	// With equal limits, nothing is written to disk.
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes})
	if err != nil {
		return nil, err
	}
	defer book.Close()
	names := book.GetSheetList()
	if len(names) == 0 {
		return nil, sheet.ErrUnreadable
	} else if len(names) > maxSheets {
		return nil, sheet.ErrTooLarge
	}
	if err := usePlainFormats(book); err != nil {
		return nil, err
	}
	var budget sheet.Budget
	for _, name := range names {
		visible, err := book.GetSheetVisible(name)
		grid := sheet.Grid{Name: name, Hidden: !visible}
		if err == nil && visible {
			err = readRows(ctx, book, &grid, &budget)
		}
		if err != nil {
			return nil, err
		}
		grids = append(grids, grid)
	}
	return grids, nil
}

func readRows(ctx context.Context, book *excelize.File, grid *sheet.Grid, budget *sheet.Budget) error {
	rows, err := book.Rows(grid.Name)
	if err != nil {
		return err
	}
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns()
		if len(cells) > sheet.MaxColumns { // Even if they are blank, since the library makes each of them.
			return sheet.ErrTooLarge
		}
		if err := cmp.Or(err, ctx.Err(), addLine(grid, budget, number, cells)); err != nil {
			return err
		}
	}
	return rows.Close()
}
