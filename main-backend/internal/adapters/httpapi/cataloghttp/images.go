package cataloghttp

import (
	"context"
	"crypto/sha256"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) imageRoutes(sellers, public web.Group) {
	const images = " /seller/stores/{store_id}/images"
	web.JSON(sellers, web.Route{
		ID: "addImage", Pattern: "POST" + images, Status: http.StatusCreated, UploadBytes: httpapi.MaxImageBytes, Timeout: time.Minute,
		Summary: "Add an image: the body is a JPEG, PNG or WebP file of up to 15 MiB",
	}, r.addImage)
	web.JSON(sellers, web.Route{ID: "featureImage", Pattern: "POST" + images + "/{image_id}/main", Summary: "Make an image the main one"}, r.featureImage)
	web.Empty(sellers, web.Route{ID: "removeImage", Pattern: "DELETE" + images + "/{image_id}", Summary: "Remove an image"}, r.removeImage)
	const ofProduct = " /seller/stores/{store_id}/products/{product_id}/image"
	web.JSON(sellers, web.Route{
		ID: "setProductImage", Pattern: "PUT" + ofProduct, UploadBytes: httpapi.MaxImageBytes, Timeout: time.Minute,
		Summary: "Give a product its image, which is sent as a store's is",
	}, r.setProductImage)
	web.Empty(sellers, web.Route{ID: "removeProductImage", Pattern: "DELETE" + ofProduct, Summary: "Remove a product's image"}, r.removeProductImage)
	web.Custom(public, web.Route{ID: "getImage", Pattern: "GET /images/{image_id}", Produces: "image/jpeg", Summary: "Get an image"}, r.getImage)
}

// Image is one of a store's. Its addresses are paths on main-backend.
type Image struct {
	ID           uuid.UUID `json:"id" format:"uuid"`
	Main         bool      `json:"main"`
	URL          string    `json:"url" doc:"At most 1,600 pixels a side"`
	ThumbnailURL string    `json:"thumbnail_url" doc:"At most 400 pixels a side"`
}

func presentImages(ids []uuid.UUID) []Image {
	return convert.Slice(ids, func(id uuid.UUID) Image {
		path := "/api/v1/images/" + id.String()
		return Image{ID: id, Main: id == ids[0], URL: path, ThumbnailURL: path + "?size=" + string(store.Thumbnail)}
	})
}

// Fill implements app.Reply, with the image that was added last.
func (i *Image) Fill(saved catalog.SavedStore) { *i = presentImages(saved.Images)[len(saved.Images)-1] }

// ProductImage is null for a product that has none.
type ProductImage struct {
	_ struct{} `nullable:"true"`
	Image
}

func presentProductImage(id uuid.UUID) *ProductImage {
	if id == uuid.Nil {
		return nil
	}
	return &ProductImage{Image: presentImages([]uuid.UUID{id})[0]}
}

type addImageInput struct {
	httpapi.StorePath
	httpapi.Idempotent
	RawBody []byte `contentType:"image/*"`
}

func (r *Routes) addImage(ctx context.Context, in *addImageInput) (added Image, err error) {
	request := app.Request[catalog.SavedStore]{Key: in.Key, Body: sha256.Sum256(in.RawBody), Reply: &added}
	err = r.Images.Add(ctx, httpapi.Actor(ctx), in.StoreID, in.RawBody, request)
	return added, err
}

type setProductImageInput struct {
	httpapi.ProductPath
	RawBody []byte `contentType:"image/*"`
}

func (r *Routes) setProductImage(ctx context.Context, in *setProductImageInput) (Product, error) {
	state, err := r.Images.SetOfProduct(ctx, httpapi.Actor(ctx), in.StoreID, in.ProductID, in.RawBody)
	return presentProduct(state), err
}

func (r *Routes) removeProductImage(ctx context.Context, in *httpapi.ProductPath) error {
	return r.Images.RemoveOfProduct(ctx, httpapi.Actor(ctx), in.StoreID, in.ProductID)
}

// ImagePath is embedded by the inputs of routes below an image.
type ImagePath struct {
	ImageID uuid.UUID `path:"image_id" format:"uuid"`
}

type storeImageInput struct {
	httpapi.StorePath
	ImagePath
}

func (r *Routes) featureImage(ctx context.Context, in *storeImageInput) (Store, error) {
	state, err := r.Images.Feature(ctx, httpapi.Actor(ctx), in.StoreID, in.ImageID)
	return presentStore(state), err
}

func (r *Routes) removeImage(ctx context.Context, in *storeImageInput) error {
	return r.Images.Remove(ctx, httpapi.Actor(ctx), in.StoreID, in.ImageID)
}

type getImageInput struct {
	ImagePath
	Size store.ImageSize `query:"size" enum:"large,thumbnail" default:"large"`
}

// getImage lets caches keep an image for a day and no longer, since erasure has to reach them too.
func (r *Routes) getImage(ctx context.Context, in *getImageInput) (*httpapi.ImageOutput, error) {
	content, err := r.Images.Get(ctx, httpapi.Actor(ctx), in.ImageID, in.Size)
	return &httpapi.ImageOutput{ContentType: "image/jpeg", CacheControl: "public, max-age=86400, immutable", Body: content}, err
}
