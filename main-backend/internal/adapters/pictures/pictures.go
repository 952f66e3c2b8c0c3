// Package pictures turns uploads into the JPEGs that are served. Only pixels pass through, so no metadata does.
package pictures

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"runtime"
	"runtime/debug"

	"github.com/kovidgoyal/imaging"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/fault"
)

const jpegQuality = 85

var longestSide = map[store.ImageSize]int{store.Large: 1600, store.Thumbnail: 400}

// Renderer implements catalogports.ImageRenderer. It works on one image at a time, since one can take hundreds of megabytes.
type Renderer struct {
	turn chan struct{}
}

// NewRenderer returns an idle renderer.
func NewRenderer() *Renderer {
	return &Renderer{turn: make(chan struct{}, 1)}
}

func (r *Renderer) Render(ctx context.Context, upload []byte) (catalogports.Renditions, error) {
	file, err := recognise(upload)
	if err != nil {
		return nil, err
	}
	return r.render(ctx, file)
}

func (r *Renderer) render(ctx context.Context, file imageFile) (_ catalogports.Renditions, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = errDamaged.Because(fmt.Errorf("panic: %v", cause))
		}
	}()
	decodedBytes, err := admit(file)
	if err != nil {
		return nil, err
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
	picture, err := file.decode()
	if err != nil {
		return nil, errDamaged.Because(err)
	}
	// Colours and orientation are corrected after scaling down, where that costs little.
	picture = fit(picture, longestSide[store.Large])
	if decodedBytes > collectAboveBytes {
		runtime.GC() // The next steps reuse the memory of the full-size picture.
	}
	shown := file.appearance()
	return encode(shown.orientation.upright(shown.toSRGB(picture)))
}

func encode(picture image.Image) (catalogports.Renditions, error) {
	bounds := picture.Bounds()
	picture = imaging.Overlay(imaging.New(bounds.Dx(), bounds.Dy(), color.White), picture, image.Point{}, 1)
	renditions := catalogports.Renditions{}
	for _, size := range store.ImageSizes { // Largest first, so that each is made from the one before.
		picture = fit(picture, longestSide[size])
		var encoded bytes.Buffer
		if err := imaging.Encode(&encoded, picture, imaging.JPEG, imaging.JPEGQuality(jpegQuality)); err != nil {
			return nil, err
		}
		renditions[size] = encoded.Bytes()
	}
	return renditions, nil
}
