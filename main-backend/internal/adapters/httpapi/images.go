package httpapi

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/web"
)

const maxImageBytes = 15 << 20

func (a *API) imageRoutes(sellers, public web.Group) {
	const images = " /seller/stores/{store_id}/images"
	web.JSON(sellers, web.Route{
		ID: "addImage", Pattern: "POST" + images, Status: http.StatusCreated, UploadBytes: maxImageBytes, Timeout: time.Minute,
		Summary: "Add an image: the body is a JPEG, PNG or WebP file of up to 15 MiB",
	}, a.addImage)
	web.JSON(sellers, web.Route{ID: "featureImage", Pattern: "POST" + images + "/{image_id}/main", Summary: "Make an image the main one"}, a.featureImage)
	web.Empty(sellers, web.Route{ID: "removeImage", Pattern: "DELETE" + images + "/{image_id}", Summary: "Remove an image"}, a.removeImage)
	web.Custom(public, web.Route{ID: "getImage", Pattern: "GET /images/{image_id}", Produces: "image/jpeg", Summary: "Get an image"}, a.getImage)
}

// Image is one of a store's. Its addresses are paths on main-backend.
type Image struct {
	ID           uuid.UUID `json:"id" format:"uuid"`
	Main         bool      `json:"main"`
	URL          string    `json:"url" doc:"At most 1,600 pixels a side"`
	ThumbnailURL string    `json:"thumbnail_url" doc:"At most 400 pixels a side"`
}

func presentImages(ids []uuid.UUID) []Image {
	return convert(ids, func(id uuid.UUID) Image {
		path := "/api/v1/images/" + id.String()
		return Image{ID: id, Main: id == ids[0], URL: path, ThumbnailURL: path + "?size=" + string(store.Thumbnail)}
	})
}

type addImageInput struct {
	StorePath
	RawBody []byte `contentType:"image/*"`
}

func (a *API) addImage(ctx context.Context, in *addImageInput) (Image, error) {
	state, err := a.Gallery.Add(ctx, in.claim(ctx), in.RawBody)
	if err != nil {
		return Image{}, err
	}
	return presentImages(state.Images)[len(state.Images)-1], nil
}

// ImagePath is embedded by the inputs of routes below an image.
type ImagePath struct {
	ImageID uuid.UUID `path:"image_id" format:"uuid"`
}

type storeImageInput struct {
	StorePath
	ImagePath
}

func (a *API) featureImage(ctx context.Context, in *storeImageInput) (Store, error) {
	state, err := a.Gallery.Feature(ctx, in.claim(ctx), in.ImageID)
	return presentStore(state), err
}

func (a *API) removeImage(ctx context.Context, in *storeImageInput) error {
	return a.Gallery.Remove(ctx, in.claim(ctx), in.ImageID)
}

type getImageInput struct {
	ImagePath
	Size store.ImageSize `query:"size" enum:"large,thumbnail" default:"large"`
}

type imageOutput struct {
	ContentType  string `header:"Content-Type"`
	CacheControl string `header:"Cache-Control"`
	Body         []byte
}

// getImage lets caches keep an image for a day and no longer, since erasure has to reach them too.
func (a *API) getImage(ctx context.Context, in *getImageInput) (*imageOutput, error) {
	content, err := a.Gallery.Image(ctx, in.ImageID, in.Size)
	return &imageOutput{ContentType: "image/jpeg", CacheControl: "public, max-age=86400, immutable", Body: content}, err
}
