package bulkhttp

import (
	"context"
	"crypto/sha256"
	"net/http"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/bulk"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) importRoutes(g web.Group) {
	const one = " /seller/imports/{import_id}"
	web.JSON(g, web.Route{
		ID: "previewImport", Pattern: "POST /seller/imports", Status: http.StatusCreated, UploadBytes: sheet.MaxFileBytes, Timeout: timeout,
		Summary: "See what a file would change: the body is a CSV or XLSX file of up to 10 MiB",
	}, r.previewImport)
	web.JSON(g, web.Route{ID: "getImport", Pattern: "GET" + one, Summary: "Get an import's counts, progress and outcome"}, r.getImport)
	web.JSON(g, web.Route{ID: "listImportChanges", Pattern: "GET" + one + "/changes", Summary: "List what an import creates or changes"}, r.listChanges)
	web.JSON(g, web.Route{ID: "listImportErrors", Pattern: "GET" + one + "/errors", Summary: "List an import's first 1,000 errors"}, r.listErrors)
	web.JSON(g, web.Route{ID: "applyImport", Pattern: "POST" + one + "/apply", Status: http.StatusAccepted,
		Summary: "Apply all of an import or nothing, in the background"}, r.applyImport)
}

type previewImportInput struct {
	httpapi.Idempotent
	RawBody []byte `contentType:"application/octet-stream"`
}

func (r *Routes) previewImport(ctx context.Context, in *previewImportInput) (preview Import, err error) {
	request := app.Request[bulk.Saved]{Key: in.Key, Body: sha256.Sum256(in.RawBody), Reply: &preview}
	err = r.Imports.PreviewFile(ctx, httpapi.Actor(ctx), in.RawBody, httpapi.Account(ctx).Language, request)
	return preview, err
}

// ImportPath is embedded by the inputs of routes below an import.
type ImportPath struct {
	ImportID uuid.UUID `path:"import_id" format:"uuid"`
}

func (r *Routes) getImport(ctx context.Context, in *ImportPath) (Import, error) {
	state, err := r.Imports.Get(ctx, httpapi.Actor(ctx), in.ImportID)
	return presentImport(state), err
}

type importPageInput struct {
	ImportPath
	page.Request
}

func (r *Routes) listChanges(ctx context.Context, in *importPageInput) (page.List[ImportChange], error) {
	list, err := r.Imports.Changes(ctx, httpapi.Actor(ctx), in.ImportID, in.Request)
	return page.Map(list, presentChange), err
}

func (r *Routes) listErrors(ctx context.Context, in *importPageInput) (page.List[ImportProblem], error) {
	list, err := r.Imports.Problems(ctx, httpapi.Actor(ctx), in.ImportID, in.Request)
	return page.Map(list, presentProblem), err
}

type applyImportInput struct {
	ImportPath
	httpapi.Idempotent
}

func (r *Routes) applyImport(ctx context.Context, in *applyImportInput) (started Import, err error) {
	err = r.Imports.Apply(ctx, httpapi.Actor(ctx), in.ImportID, app.Request[bulk.Saved]{Key: in.Key, Reply: &started})
	return started, err
}
