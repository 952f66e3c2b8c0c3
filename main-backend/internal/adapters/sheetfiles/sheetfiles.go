// Package sheetfiles reads and writes the CSV and XLSX files of stores and products. What their cells mean is in domain/sheet.
package sheetfiles

import (
	"bytes"
	"context"
	"strings"

	"lastcall/main-backend/internal/domain/sheet"
)

// Files implements bulkports.Files.
type Files struct{}

// Read goes by the content, since a browser's word for a file's type cannot be trusted.
func (Files) Read(ctx context.Context, file []byte) ([]sheet.Grid, error) {
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		return readWorkbook(ctx, file)
	}
	grid, err := readCSV(file)
	return []sheet.Grid{grid}, err
}

// addLine leaves out the empty cells at a row's end, and a row that has no others.
func addLine(grid *sheet.Grid, budget *sheet.Budget, number int, cells []string) error {
	used := len(cells)
	for used > 0 && strings.TrimSpace(cells[used-1]) == "" {
		used--
	}
	if err := budget.SpendText(cells[used:]); err != nil || used == 0 {
		return err
	}
	cells = cells[:used]
	if err := budget.Spend(cells); err != nil {
		return err
	}
	line := sheet.Line{Number: number, Cells: make([]string, len(cells))}
	for i, cell := range cells {
		if strings.ContainsRune(cell, 0) {
			return sheet.ErrUnreadable
		}
		line.Cells[i] = unguarded(cell)
	}
	grid.Lines = append(grid.Lines, line)
	return nil
}
