package bulkhttp

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/cataloghttp"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/bulk"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) branchRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "previewBranchChange", Pattern: "POST /seller/branches/changes", Status: http.StatusCreated, Timeout: timeout,
		Summary: "See what the same hours, holidays or products would change at many stores; apply it as an import"}, r.previewBranchChange)
	web.JSON(g, web.Route{ID: "publishBranches", Pattern: "POST /seller/branches/publish", Timeout: timeout,
		Summary: "Publish many stores, with a result for each"}, r.publishBranches)
}

// BranchChange has at least one of hours, holidays and products.
type BranchChange struct {
	StoreIDs []uuid.UUID         `json:"store_ids" maxItems:"2000"`
	Hours    []cataloghttp.Hours `json:"hours,omitzero" required:"false" doc:"The whole week"`
	Holidays *HolidayChange      `json:"holidays,omitempty" required:"false"`
	Products *ProductCopy        `json:"products,omitempty" required:"false"`
}

// HolidayChange is carried out in the order of its fields.
type HolidayChange struct {
	Replace []calendar.Date `json:"replace,omitzero" required:"false" maxItems:"366" doc:"An empty list clears the holidays"`
	Add     []calendar.Date `json:"add,omitzero" required:"false" maxItems:"366"`
	Remove  []calendar.Date `json:"remove,omitzero" required:"false" maxItems:"366"`
}

// ProductCopy matches products by their sku. It deletes none, and copies no image.
type ProductCopy struct {
	From           uuid.UUID `json:"from_store_id" format:"uuid"`
	SKUs           []string  `json:"skus,omitzero" required:"false" doc:"All that are on sale, if left out"`
	KeepQuantities bool      `json:"keep_quantities" required:"false" doc:"Leave each store's daily quantity of a product that it has"`
}

type branchChangeInput struct {
	httpapi.Idempotent
	Body BranchChange
}

func (r *Routes) previewBranchChange(ctx context.Context, in *branchChangeInput) (preview Import, err error) {
	change := importing.BranchChange{
		StoreIDs: in.Body.StoreIDs, Holidays: (*importing.HolidayChange)(in.Body.Holidays), Products: (*importing.ProductCopy)(in.Body.Products),
	}
	if in.Body.Hours != nil {
		change.Hours = convert.Slice(in.Body.Hours, func(h cataloghttp.Hours) calendar.DayHours { return calendar.DayHours(h) })
	}
	request := app.Request[bulk.Saved]{Key: in.Key, Body: in.Body, Reply: &preview}
	err = r.Imports.PreviewChange(ctx, httpapi.Actor(ctx), change, httpapi.Account(ctx).Language, request)
	return preview, err
}

// Branches names stores.
type Branches struct {
	StoreIDs []uuid.UUID `json:"store_ids" minItems:"1" maxItems:"500"`
}

// Publications are in the order of the request.
type Publications struct {
	Items []Publication `json:"items"`
}

// Publication is what became of one store.
type Publication struct {
	StoreID uuid.UUID `json:"store_id" format:"uuid"`
	Result  string    `json:"result" enum:"published,in_review,refused"`
	Code    string    `json:"code,omitempty" example:"payment_info_missing" doc:"The error code that publishing it alone would get"`
	Detail  string    `json:"detail,omitempty"`
}

func presentPublication(p bulk.Publication) Publication {
	switch {
	case p.Refusal != nil:
		return Publication{StoreID: p.StoreID, Result: "refused", Code: p.Refusal.Code, Detail: p.Refusal.Message}
	case p.State.Status == store.Published:
		return Publication{StoreID: p.StoreID, Result: "published"}
	}
	return Publication{StoreID: p.StoreID, Result: "in_review"}
}

func (r *Routes) publishBranches(ctx context.Context, in *struct{ Body Branches }) (Publications, error) {
	results, err := r.Branches.Publish(ctx, httpapi.Actor(ctx), in.Body.StoreIDs)
	return Publications{Items: convert.Slice(results, presentPublication)}, err
}
