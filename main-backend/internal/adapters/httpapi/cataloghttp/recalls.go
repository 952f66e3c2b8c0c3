package cataloghttp

import (
	"context"
	"net/http"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/platform/web"
)

func (r *Routes) recallRoutes(sellers, operators web.Group) {
	const product, summary = "/stores/{store_id}/products/{product_id}/recall", "Stop a product's sale on a business day; its buyers are warned and refunded in the background"
	web.JSON(sellers, web.Route{ID: "recallOwnProduct", Pattern: "POST /seller" + product, Status: http.StatusAccepted, Summary: summary}, r.recallProduct)
	web.JSON(operators, web.Route{ID: "recallProduct", Pattern: "POST " + product, Status: http.StatusAccepted, Summary: summary}, r.recallProduct)
	web.JSON(operators, web.Route{ID: "listProductsOfAnyStore", Pattern: "GET /stores/{store_id}/products", Summary: "List a store's products"}, r.listProducts)
}

// Recall takes back what was sold of a product on one business day. A repeat changes nothing, and is answered with the first reason.
type Recall struct {
	BusinessDate calendar.Date `json:"business_date" example:"2026-03-09"`
	Reason       string        `json:"reason" doc:"Shown to the buyers; up to 200 characters"`
}

type recallInput struct {
	httpapi.ProductPath
	Body Recall
}

func (r *Routes) recallProduct(ctx context.Context, in *recallInput) (Recall, error) {
	day, err := r.Products.Recall(ctx, httpapi.Actor(ctx), in.StoreID, in.ProductID, in.Body.BusinessDate, in.Body.Reason)
	recall, _ := day.RecallOf(in.ProductID)
	return Recall{BusinessDate: day.Date, Reason: recall.Reason}, err
}
