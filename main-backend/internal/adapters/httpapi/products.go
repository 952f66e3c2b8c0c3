package httpapi

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (a *API) productRoutes(g web.Group) {
	const products = " /seller/stores/{store_id}/products"
	const product = products + "/{product_id}"
	web.JSON(g, web.Route{ID: "createProduct", Pattern: "POST" + products, Status: http.StatusCreated,
		Summary: "Add a product; during a business day it goes on sale at once"}, a.createProduct)
	web.JSON(g, web.Route{ID: "listProducts", Pattern: "GET" + products, Summary: "List a store's products"}, a.listProducts)
	web.JSON(g, web.Route{ID: "getProduct", Pattern: "GET" + product, Summary: "Get a product"}, a.getProduct)
	web.JSON(g, web.Route{ID: "editProduct", Pattern: "PUT" + product, Summary: "Replace a product's details"}, a.editProduct)
	web.JSON(g, web.Route{ID: "retireProduct", Pattern: "POST" + product + "/retire",
		Summary: "Take a product off sale for good"}, a.retireProduct)
	web.JSON(g, web.Route{ID: "adjustStock", Pattern: "POST" + product + "/stock-adjustments",
		Summary: "Change today's quantity by a difference"}, a.adjustStock)
}

// ProductPath is embedded by the inputs of routes below a product.
type ProductPath struct {
	StorePath
	ProductID uuid.UUID `path:"product_id" format:"uuid"`
}

type createProductInput struct {
	StorePath
	Body Product
}

func (a *API) createProduct(ctx context.Context, in *createProductInput) (Product, error) {
	state, err := a.Products.Create(ctx, in.claim(ctx), in.Body.details())
	return presentProduct(state), err
}

type storePageInput struct {
	StorePath
	page.Request
}

func (a *API) listProducts(ctx context.Context, in *storePageInput) (page.List[Product], error) {
	list, err := a.Products.List(ctx, in.claim(ctx), in.Request)
	return page.Map(list, presentProduct), err
}

func (a *API) getProduct(ctx context.Context, in *ProductPath) (Product, error) {
	state, err := a.Products.Get(ctx, in.claim(ctx), in.ProductID)
	return presentProduct(state), err
}

type editProductInput struct {
	ProductPath
	Body Product
}

func (a *API) editProduct(ctx context.Context, in *editProductInput) (Product, error) {
	state, err := a.Products.Edit(ctx, in.claim(ctx), in.ProductID, in.Body.details())
	return presentProduct(state), err
}

func (a *API) retireProduct(ctx context.Context, in *ProductPath) (Product, error) {
	state, err := a.Products.Retire(ctx, in.claim(ctx), in.ProductID)
	return presentProduct(state), err
}

// StockAdjustment changes an offer's quantity.
type StockAdjustment struct {
	Delta int `json:"delta" minimum:"-100000" maximum:"100000"`
}

type adjustStockInput struct {
	ProductPath
	Idempotent
	Body StockAdjustment
}

func (a *API) adjustStock(ctx context.Context, in *adjustStockInput) (SellerOffer, error) {
	request := in.request(callerID(ctx).String(), "adjustStock", in.StoreID, in.ProductID, in.Body)
	return idempotency.Do(ctx, a.Idempotency, request, func(ctx context.Context) (SellerOffer, error) {
		adjusted, err := a.Products.AdjustStock(ctx, in.claim(ctx), in.ProductID, in.Body.Delta)
		return presentSellerOffer(adjusted.Offer, adjusted.Day, adjusted.Now), err
	})
}
