package pictures_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pictures"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/fault"
)

func transparentPNG(t *testing.T, width, height int) []byte {
	t.Helper()
	var encoded bytes.Buffer
	require.NoError(t, png.Encode(&encoded, image.NewNRGBA(image.Rect(0, 0, width, height))))
	return encoded.Bytes()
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

func TestWhatIsNotAnAcceptedImageIsRefusedByItsContent(t *testing.T) {
	var animation bytes.Buffer
	require.NoError(t, gif.Encode(&animation, image.NewGray(image.Rect(0, 0, 2, 2)), nil))
	whole := transparentPNG(t, 8, 8)
	huge := slices.Clone(whole)
	binary.BigEndian.PutUint64(huge[16:], 50_000<<32|50_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))

	for name, c := range map[string]struct {
		upload []byte
		want   fault.Kind
	}{
		"text":            {[]byte("not a photo"), fault.KindUnsupported},
		"GIF":             {animation.Bytes(), fault.KindUnsupported},
		"cut short":       {whole[:40], fault.KindUnsupported},
		"too many pixels": {huge, fault.KindTooLarge},
	} {
		_, err := pictures.NewRenderer().Render(t.Context(), c.upload)
		assert.Equal(t, c.want, fault.KindOf(err), name)
	}
}
