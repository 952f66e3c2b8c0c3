// Package pictures turns uploads into the JPEGs that are served. Only pixels pass through, so no metadata does.
package pictures

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"runtime/debug"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // Registers the decoder.

	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/fault"
)

const (
	// maxPixels admits a 50-megapixel phone camera.
	maxPixels = 52_000_000
	// maxSide admits a panorama. Scaling needs memory for each row and column.
	maxSide = 30_000
	// maxDecodedBytes leaves 80 MB of the 500 that an image may take for scaling and encoding.
	maxDecodedBytes = 420_000_000
	// A larger image's memory is given back at once, or the next one's would come on top of it.
	collectAboveBytes = 64 << 20
	jpegQuality       = 85
)

var longestSide = map[store.ImageSize]int{store.Large: 1600, store.Thumbnail: 400}

var (
	errNotAnImage    = fault.New(fault.KindUnsupported, "unsupported_image", "the body must be the bytes of a JPEG, PNG or WebP image")
	errTooManyPixels = tooLarge("an image may have at most %d pixels, and %d on a side", maxPixels, maxSide)
)

func tooLarge(format string, limits ...any) error {
	return fault.New(fault.KindTooLarge, "image_too_large", fmt.Sprintf(format, limits...))
}

// Renderer implements catalogports.ImageRenderer. It works on one image at a time, since one can take hundreds of megabytes.
type Renderer struct {
	turn chan struct{}
}

// NewRenderer returns an idle renderer.
func NewRenderer() *Renderer {
	return &Renderer{turn: make(chan struct{}, 1)}
}

func (r *Renderer) Render(ctx context.Context, upload []byte) (catalogports.Renditions, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(upload))
	switch {
	case err != nil || !slices.Contains([]string{"jpeg", "png", "webp"}, format) || header.Width == 0 || header.Height == 0:
		return nil, errNotAnImage
	case max(header.Width, header.Height) > maxSide || header.Width*header.Height > maxPixels:
		return nil, errTooManyPixels
	}
	perPixel := bytesPerPixel(format, header, upload)
	decodedBytes := perPixel * float64(header.Width*header.Height)
	if decodedBytes > maxDecodedBytes {
		return nil, tooLarge("an image that is saved in this way may have at most %d pixels; make it smaller, or save it as a plain JPEG",
			int(maxDecodedBytes/perPixel))
	}
	select {
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
	case <-ctx.Done():
		return nil, fault.Unavailable("image processing", ctx.Err())
	}
	if decodedBytes > collectAboveBytes {
		defer debug.FreeOSMemory()
	}
	picture, err := imaging.Decode(bytes.NewReader(upload), imaging.AutoOrientation(true))
	if err != nil {
		return nil, errNotAnImage.Because(err)
	}
	return encode(picture)
}

func encode(picture image.Image) (catalogports.Renditions, error) {
	renditions := catalogports.Renditions{}
	for _, size := range store.ImageSizes { // Largest first, so that each is made from the one before.
		picture = imaging.Fit(picture, longestSide[size], longestSide[size], imaging.CatmullRom)
		bounds := picture.Bounds()
		onWhite := imaging.Overlay(imaging.New(bounds.Dx(), bounds.Dy(), color.White), picture, image.Point{}, 1)
		var encoded bytes.Buffer
		if err := imaging.Encode(&encoded, onWhite, imaging.JPEG, imaging.JPEGQuality(jpegQuality)); err != nil {
			return nil, err
		}
		renditions[size] = encoded.Bytes()
	}
	return renditions, nil
}
