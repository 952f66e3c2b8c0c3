package bulkhttp

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/bulk"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/platform/fault"
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

const workbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

func (r *Routes) exportRoutes(g web.Group) {
	g = g.Within(postgres.Reports)
	web.Streamed(g, web.Route{ID: "exportStores", Pattern: "GET /seller/exports/stores.csv", StrictQuery: true,
		Summary: "Export your stores as CSV"}, "text/csv", r.exportCSV(sheet.Stores))
	web.Streamed(g, web.Route{ID: "exportProducts", Pattern: "GET /seller/exports/products.csv", StrictQuery: true,
		Summary: "Export the products on sale at your stores as CSV"}, "text/csv", r.exportCSV(sheet.Products))
	web.Custom(g, web.Route{ID: "exportWorkbook", Pattern: "GET /seller/exports/catalog.xlsx", StrictQuery: true, Produces: workbookType, Timeout: timeout,
		Summary: "Export your stores and their products as one workbook, within the limits of an import"}, r.exportWorkbook)
}

type exportInput struct {
	StoreIDs []string         `query:"store_ids" doc:"Only these stores, separated by commas"`
	Template bool             `query:"template" doc:"An example row in the place of your own"`
	Language account.Language `query:"language" enum:"ko,en" doc:"The account's if left out, and ko for an API key"`
}

func (in *exportInput) selection(ctx context.Context) (bulk.Selection, error) {
	wanted := bulk.Selection{Example: in.Template, Language: cmp.Or(in.Language, httpapi.Account(ctx).Language)}
	for _, typed := range in.StoreIDs {
		id, err := uuid.Parse(typed)
		if err != nil {
			return wanted, fault.Invalid("store_ids", "must be a store's id")
		}
		wanted.StoreIDs = append(wanted.StoreIDs, id)
	}
	return wanted, nil
}

func (r *Routes) exportCSV(kind sheet.Kind) func(context.Context, *exportInput) (web.Stream, error) {
	return func(ctx context.Context, in *exportInput) (web.Stream, error) {
		wanted, err := in.selection(ctx)
		if err != nil {
			return web.Stream{}, err
		}
		write, err := r.Exports.CSV(ctx, httpapi.Actor(ctx), kind, wanted)
		return web.Stream{Filename: string(kind) + ".csv", Write: write}, err
	}
}

type workbookOutput struct {
	ContentType string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

func (r *Routes) exportWorkbook(ctx context.Context, in *exportInput) (*workbookOutput, error) {
	wanted, err := in.selection(ctx)
	if err != nil {
		return nil, err
	}
	file, err := r.Exports.Workbook(ctx, httpapi.Actor(ctx), wanted)
	return &workbookOutput{ContentType: workbookType, Disposition: "attachment; filename=catalog.xlsx", Body: file}, err
}
