package pictures_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pictures"
	"lastcall/platform/fault"
)

func pngHeader(t *testing.T, width, height uint32, bitDepth, interlace byte) []byte {
	t.Helper()
	file := transparentPNG(t, 1, 1)[:33]
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	file[24], file[28] = bitDepth, interlace
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

// jpegHeader has a quarter as many samples of each colour as of brightness, as cameras do. It ends before the pixels.
func jpegHeader(t *testing.T, width, height uint16, frameMarker byte, stray ...byte) []byte {
	t.Helper()
	var encoded bytes.Buffer
	require.NoError(t, jpeg.Encode(&encoded, image.NewRGBA(image.Rect(0, 0, 1, 1)), nil))
	file := encoded.Bytes()
	frame, scan := bytes.Index(file, []byte{0xFF, 0xC0}), bytes.Index(file, []byte{0xFF, 0xDA})
	file[frame+1] = frameMarker
	binary.BigEndian.PutUint16(file[frame+5:], height)
	binary.BigEndian.PutUint16(file[frame+7:], width)
	return slices.Insert(file[:scan+4], frame, stray...)
}

// extendedWebPHeader does not say whether lossy or lossless data follows.
func extendedWebPHeader(width, height uint32) []byte {
	size := binary.LittleEndian.AppendUint64(nil, uint64(width-1)|uint64(height-1)<<24)
	return append([]byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x00\x00\x00\x00"), size[:6]...)
}

func TestAnImageThatWouldTakeTooMuchMemoryIsRefusedByItsHeader(t *testing.T) {
	const baseline, progressive = 0xC0, 0xC2
	for name, c := range map[string]struct {
		header  []byte
		refused bool
	}{
		"one long row":                    {pngHeader(t, 52_000_000, 1, 8, 0), true},
		"one long column":                 {pngHeader(t, 1, 52_000_000, 8, 0), true},
		"interlaced, in 16 bits":          {pngHeader(t, 8160, 6120, 16, 1), true},
		"progressive, of 50 megapixels":   {jpegHeader(t, 8160, 6120, progressive), true},
		"the same after stray bytes":      {jpegHeader(t, 8160, 6120, progressive, 7, 0xFF, 0, 0xFF, 0xD0, 0xFF), true},
		"progressive, of 24 megapixels":   {jpegHeader(t, 6000, 4000, progressive), false},
		"a phone's 50 megapixels":         {jpegHeader(t, 8160, 6120, baseline), false},
		"the phone's after stray bytes":   {jpegHeader(t, 8160, 6120, baseline, 7, 0xFF), false},
		"a WebP that may be lossless":     {extendedWebPHeader(8160, 6120), true},
		"a panorama":                      {jpegHeader(t, 16_000, 3000, baseline), false},
		"a PNG of 50 megapixels, 16 bits": {pngHeader(t, 8160, 6120, 16, 0), false},
	} {
		_, _, err := image.DecodeConfig(bytes.NewReader(c.header))
		require.NoError(t, err, name)
		_, err = pictures.NewRenderer().Render(t.Context(), c.header)
		assert.Equal(t, c.refused, fault.KindOf(err) == fault.KindTooLarge, name)
	}
}

func TestTheLongestSideTakesLittleMemory(t *testing.T) {
	for _, file := range [][]byte{transparentPNG(t, 30_000, 1), transparentPNG(t, 1, 30_000)} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := pictures.NewRenderer().Render(t.Context(), file)
		runtime.ReadMemStats(&after)

		require.NoError(t, err)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(20<<20))
	}
}
