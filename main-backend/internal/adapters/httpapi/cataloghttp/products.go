package cataloghttp

import (
	"context"
	"net/http"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) productRoutes(g web.Group) {
	const products = " /seller/stores/{store_id}/products"
	const product = products + "/{product_id}"
	web.Custom(g, web.Route{ID: "createProduct", Pattern: "POST" + products, Status: http.StatusCreated,
		Summary: "Add a product; during a business day it goes on sale at once"}, r.createProduct)
	web.JSON(g, web.Route{ID: "listProducts", Pattern: "GET" + products, Summary: "List a store's products"}, r.listProducts)
	web.Custom(g, web.Route{ID: "getProduct", Pattern: "GET" + product, Summary: "Get a product"}, r.getProduct)
	web.Custom(g, web.Route{ID: "editProduct", Pattern: "PUT" + product, Summary: "Replace a product's details"}, r.editProduct)
	web.JSON(g, web.Route{ID: "retireProduct", Pattern: "POST" + product + "/retire",
		Summary: "Take a product off sale for good"}, r.retireProduct)
	web.JSON(g, web.Route{ID: "adjustStock", Pattern: "POST" + product + "/stock-adjustments",
		Summary: "Change today's quantity by a difference"}, r.adjustStock)
}

type createProductInput struct {
	httpapi.StorePath
	httpapi.Idempotent
	Body Product
}

func (r *Routes) createProduct(ctx context.Context, in *createProductInput) (*httpapi.Tagged[Product], error) {
	var created Product
	request := app.Request[catalog.SavedProduct]{Key: in.Key, Body: in.Body.details(), Reply: &created}
	err := r.Products.Create(ctx, httpapi.Actor(ctx), in.StoreID, in.Body.details(), request)
	return created.tagged(), err
}

type storePageInput struct {
	httpapi.StorePath
	page.Request
}

func (r *Routes) listProducts(ctx context.Context, in *storePageInput) (page.List[Product], error) {
	list, err := r.Products.List(ctx, httpapi.Actor(ctx), in.StoreID, in.Request)
	return page.Map(list, presentProduct), err
}

func (r *Routes) getProduct(ctx context.Context, in *httpapi.ProductPath) (*httpapi.Tagged[Product], error) {
	state, err := r.Products.Get(ctx, httpapi.Actor(ctx), in.StoreID, in.ProductID)
	return new(presentProduct(state)).tagged(), err
}

type editProductInput struct {
	httpapi.ProductPath
	httpapi.Conditional
	Body Product
}

func (r *Routes) editProduct(ctx context.Context, in *editProductInput) (*httpapi.Tagged[Product], error) {
	state, err := r.Products.Edit(ctx, httpapi.Actor(ctx), in.StoreID, in.ProductID, in.Body.details(), in.Seen())
	return new(presentProduct(state)).tagged(), err
}

func (r *Routes) retireProduct(ctx context.Context, in *httpapi.ProductPath) (Product, error) {
	state, err := r.Products.Retire(ctx, httpapi.Actor(ctx), in.StoreID, in.ProductID)
	return presentProduct(state), err
}

// StockAdjustment changes an offer's quantity.
type StockAdjustment struct {
	Delta int `json:"delta" minimum:"-100000" maximum:"100000"`
}

type adjustStockInput struct {
	httpapi.ProductPath
	httpapi.Idempotent
	Body StockAdjustment
}

func (r *Routes) adjustStock(ctx context.Context, in *adjustStockInput) (offer SellerOffer, err error) {
	request := app.Request[catalog.Adjusted]{Key: in.Key, Body: in.Body, Reply: &offer}
	err = r.Products.AdjustStock(ctx, httpapi.Actor(ctx), in.StoreID, in.ProductID, in.Body.Delta, request)
	return offer, err
}

// Fill implements app.Reply.
func (o *SellerOffer) Fill(adjusted catalog.Adjusted) {
	*o = PresentSellerOffer(adjusted.Offer, adjusted.Day, adjusted.Now)
}
