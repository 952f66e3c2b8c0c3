package marketplace

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const gpsDatum = "WGS-84\x00\x00"

type storedImage struct {
	ID           string `json:"id"`
	URL          string `json:"url"`
	ThumbnailURL string `json:"thumbnail_url"`
}

func upload(t *testing.T, shop *h.Shop, file []byte) (storedImage, error) {
	return api.Call[storedImage](t.Context(), shop.With("Content-Type", "image/jpeg"),
		http.MethodPost, shop.Main("/seller/stores/%s/images", shop.ID), api.Raw(file), http.StatusCreated)
}

// phonePhoto lies on its side. Upright, it is 40 by 80 pixels, white above and black below.
func phonePhoto(t *testing.T) []byte {
	t.Helper()
	pixels := image.NewGray(image.Rect(0, 0, 80, 40))
	draw.Draw(pixels, image.Rect(0, 0, 40, 40), image.White, image.Point{}, draw.Src)
	var plain bytes.Buffer
	require.NoError(t, jpeg.Encode(&plain, pixels, nil))
	const exif = "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" +
		"\x00\x02" + // The main directory:
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" + // turn a quarter clockwise;
		"\x88\x25\x00\x04\x00\x00\x00\x01\x00\x00\x00\x26" + // GPS is at byte 38.
		"\x00\x00\x00\x00" +
		"\x00\x01" + // The GPS directory:
		"\x00\x12\x00\x02\x00\x00\x00\x08\x00\x00\x00\x38" + // the map datum is at byte 56.
		"\x00\x00\x00\x00" + gpsDatum
	return slices.Concat(plain.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), plain.Bytes()[2:])
}

// pngClaiming is one pixel under a header that declares a square of that side.
func pngClaiming(t *testing.T, side uint32) []byte {
	t.Helper()
	var encoded bytes.Buffer
	require.NoError(t, png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 1, 1))))
	file := encoded.Bytes()
	binary.BigEndian.PutUint32(file[16:], side)
	binary.BigEndian.PutUint32(file[20:], side)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func TestWhatIsNoImageOrDeclaresTooManyPixelsIsRefused(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()

	h.Refused(t, h.ErrorOf(upload(t, shop, []byte("only text"))), http.StatusUnsupportedMediaType, "unsupported_image")
	h.Refused(t, h.ErrorOf(upload(t, shop, pngClaiming(t, 50_000))), http.StatusRequestEntityTooLarge, "image_too_large")

	assert.Empty(t, h.Must(api.Get[struct{ Images []storedImage }](t.Context(), w.Client, w.Main("/stores/%s", shop.ID)))(t).Images)
}

func TestAPhonePhotoIsServedUprightAndWithoutMetadata(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()

	stored := h.Must(upload(t, shop, phonePhoto(t)))(t)

	for _, path := range []string{stored.URL, stored.ThumbnailURL} {
		served := h.Must(w.Send(ctx, http.MethodGet, w.MainURL+path, nil))(t)
		require.NoError(t, served.Err(http.StatusOK))
		assert.NotContains(t, string(served.Body), "Exif")
		assert.NotContains(t, string(served.Body), gpsDatum)
		photo := h.Must(jpeg.Decode(bytes.NewReader(served.Body)))(t)
		require.Equal(t, image.Pt(40, 80), photo.Bounds().Size())
		blackOrWhite := color.Palette{color.Black, color.White}
		assert.Equal(t, color.White, blackOrWhite.Convert(photo.At(20, 10)))
		assert.Equal(t, color.Black, blackOrWhite.Convert(photo.At(20, 70)))
	}

	require.NoError(t, shop.Do(ctx, http.MethodDelete, w.Main("/seller/stores/%s/images/%s", shop.ID, stored.ID), nil, http.StatusNoContent))
	h.Eventually(t, func(c *assert.CollectT) {
		assert.NoError(c, w.Do(ctx, http.MethodGet, w.MainURL+stored.URL, nil, http.StatusNotFound))
	})
}

func TestAProductsImageIsReplacedAndRemoved(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	address := shop.Main("/seller/stores/%s/products/%s/image", shop.ID, shop.Sell(h.Bread(1)).ID)
	shown := func() string { return h.Must(w.Store(ctx, shop.ID))(t).Offers[0].Image.URL }
	set := func() string {
		require.NoError(t, shop.With("Content-Type", "image/jpeg").Do(ctx, http.MethodPut, address, api.Raw(phonePhoto(t)), http.StatusOK))
		return shown()
	}
	served := func(c require.TestingT, image string) int {
		return h.Must(w.Send(ctx, http.MethodGet, w.MainURL+strings.TrimPrefix(image, w.MainURL), nil))(c).Status
	}

	first, second := set(), set()
	assert.Equal(t, http.StatusOK, served(t, second))
	assert.Empty(t, h.Must(w.Store(ctx, shop.ID))(t).Images, "it is not one of the store's")
	require.NoError(t, shop.Do(ctx, http.MethodDelete, address, nil, http.StatusNoContent))

	assert.Empty(t, shown())
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, []int{http.StatusNotFound, http.StatusNotFound}, []int{served(c, first), served(c, second)})
	})
}
