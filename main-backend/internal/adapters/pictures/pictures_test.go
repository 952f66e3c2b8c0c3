package pictures_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pictures"
	"lastcall/main-backend/internal/domain/store"
)

func transparentPNG(t *testing.T, width, height int) []byte {
	t.Helper()
	return asPNG(t, image.NewNRGBA(image.Rect(0, 0, width, height)))
}

func TestEachSizeFitsItsBoxAndTransparencyBecomesWhite(t *testing.T) {
	renditions, err := pictures.NewRenderer().Render(t.Context(), transparentPNG(t, 2000, 100))
	require.NoError(t, err)
	for size, want := range map[store.ImageSize]image.Point{store.Large: {1600, 80}, store.Thumbnail: {400, 20}} {
		picture, err := jpeg.Decode(bytes.NewReader(renditions[size]))
		require.NoError(t, err)
		assert.Equal(t, want, picture.Bounds().Size())
		assert.Equal(t, color.Gray{Y: 255}, color.GrayModel.Convert(picture.At(5, 5)))
	}
}

func TestASliverKeepsAtLeastOnePixel(t *testing.T) {
	renditions, err := pictures.NewRenderer().Render(t.Context(), transparentPNG(t, 5000, 1))
	require.NoError(t, err)
	header, err := jpeg.DecodeConfig(bytes.NewReader(renditions[store.Thumbnail]))
	require.NoError(t, err)
	assert.Equal(t, 1, header.Height)
}

func TestNoMetadataIsPassedOn(t *testing.T) {
	for format, file := range inEveryFormat(t, append(exifTurned(6), "the seller's home"...), displayP3(t)) {
		renditions, err := pictures.NewRenderer().Render(t.Context(), file)
		require.NoError(t, err)
		for _, size := range store.ImageSizes {
			for _, trace := range []string{"Exif", "the seller's home", "ICC_PROFILE"} {
				assert.NotContains(t, string(renditions[size]), trace, format)
			}
		}
	}
}

func TestTheThumbnailIsTurnedAndConvertedOnce(t *testing.T) {
	file := pngWith(t, asPNG(t, stored.paint(image.NewNRGBA(image.Rect(0, 0, 800, 64)))), exifTurned(6), displayP3(t))
	renditions, err := pictures.NewRenderer().Render(t.Context(), file)
	require.NoError(t, err)
	thumbnail, err := jpeg.Decode(bytes.NewReader(renditions[store.Thumbnail]))
	require.NoError(t, err)
	assert.Equal(t, image.Pt(32, 400), thumbnail.Bounds().Size())
	quarters{black, red, grey, white}.assertShownBy(t, thumbnail)
}

func TestAnAnimatedPNGIsServedAsItsFirstFrame(t *testing.T) {
	stored.assertShownBy(t, served(t, sample(t, "animated.png")))
}
