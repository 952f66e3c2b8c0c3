package api

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/xuri/excelize/v2"

	"lastcall/deploy/local/devstack/api/mainapi"
)

type (
	Import        = mainapi.Import
	ImportTally   = mainapi.ImportTally
	ImportChange  = mainapi.ImportChange
	ImportProblem = mainapi.ImportProblem
	BranchChange  = mainapi.BranchChange
	Publication   = mainapi.Publication
)

// Workbook makes an XLSX file with a sheet for each table. A table's first row has its headings.
func Workbook(tables ...[][]any) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	for i, rows := range tables {
		name := fmt.Sprint("Sheet", i+1)
		_, err := book.NewSheet(name)
		for row := 0; row < len(rows) && err == nil; row++ {
			err = book.SetSheetRow(name, fmt.Sprint("A", row+1), &rows[row])
		}
		if err != nil {
			return nil, err
		}
	}
	var file bytes.Buffer
	err := book.Write(&file)
	return file.Bytes(), err
}

// Import uploads a CSV or XLSX file, applies it and waits. Any outcome but "applied" is an error.
func (c Client) Import(ctx context.Context, file []byte) (Import, error) {
	preview, err := c.PreviewImport(ctx, file)
	if err != nil {
		return preview, err
	}
	if preview.Errors > 0 {
		problems, err := c.ImportErrors(ctx, preview.ID)
		return preview, errors.Join(err, fmt.Errorf("the file has errors: %+v", problems))
	}
	outcome, err := c.ApplyImport(ctx, preview.ID)
	if err == nil && outcome.Status != "applied" {
		err = fmt.Errorf("the import has failed: %s", outcome.Failure)
	}
	return outcome, err
}

func (c Client) PreviewImport(ctx context.Context, file []byte) (Import, error) {
	return Call[Import](ctx, c.With("Content-Type", "application/octet-stream"), http.MethodPost, c.Main("/seller/imports"), Raw(file), http.StatusCreated)
}

func (c Client) PreviewBranchChange(ctx context.Context, change BranchChange) (Import, error) {
	return generated[Import](ctx, c, http.StatusCreated)(mainapi.NewPreviewBranchChangeRequest(c.MainURL, nil, change))
}

func (c Client) GetImport(ctx context.Context, id string) (Import, error) {
	return ok[Import](ctx, c)(mainapi.NewGetImportRequest(c.MainURL, id))
}

func (c Client) ImportChanges(ctx context.Context, id string) ([]ImportChange, error) {
	return pages[ImportChange](ctx, c)(mainapi.NewListImportChangesRequest(c.MainURL, id, nil))
}

func (c Client) ImportErrors(ctx context.Context, id string) ([]ImportProblem, error) {
	return pages[ImportProblem](ctx, c)(mainapi.NewListImportErrorsRequest(c.MainURL, id, nil))
}

// StartImport asks for a preview to be applied, and does not wait.
func (c Client) StartImport(ctx context.Context, id string) (Import, error) {
	return generated[Import](ctx, c, http.StatusAccepted)(mainapi.NewApplyImportRequest(c.MainURL, id, nil))
}

// ApplyImport is StartImport, and waits until it is applied or has failed.
func (c Client) ApplyImport(ctx context.Context, id string) (Import, error) {
	ctx, cancel := context.WithTimeout(ctx, httpClient.Timeout)
	defer cancel()
	state, err := c.StartImport(ctx, id)
	for ticks := time.Tick(200 * time.Millisecond); err == nil && state.Status == "applying"; {
		<-ticks
		state, err = c.GetImport(ctx, id)
	}
	return state, err
}

// PublishAll has a result for each store, in their order.
func (c Client) PublishAll(ctx context.Context, storeIDs ...string) ([]Publication, error) {
	results, err := ok[mainapi.Publications](ctx, c)(mainapi.NewPublishBranchesRequest(c.MainURL, mainapi.Branches{StoreIds: storeIDs}))
	return results.Items, err
}
