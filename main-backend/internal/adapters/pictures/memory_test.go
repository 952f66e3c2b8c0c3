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
		"a lossless WebP":                 {extendedWebP(8160, 6120, 0, webpChunk("VP8L")), true},
		"a lossy WebP with metadata":      {extendedWebP(8160, 6120, 0, webpChunk("ICCP"), webpChunk("VP8 ")), false},
		"a lossy WebP with transparency":  {extendedWebP(8160, 6120, 0x10, webpChunk("ALPH"), webpChunk("VP8 ")), true},
		"interlaced, after another chunk": {slices.Insert(pngHeader(t, 8160, 6120, 16, 1), 8, pngChunk("teXt", make([]byte, 20))...), true},
		"a panorama":                      {jpegHeader(t, 16_000, 3000, baseline), false},
		"a PNG of 50 megapixels, 16 bits": {pngHeader(t, 8160, 6120, 16, 0), false},
	} {
		_, _, err := image.DecodeConfig(bytes.NewReader(c.header))
		require.NoError(t, err, name)
		_, err = pictures.NewRenderer().Render(t.Context(), c.header)
		assert.Equal(t, c.refused, fault.KindOf(err) == fault.KindTooLarge, name)
	}
}

func allocatedFor(t *testing.T, file []byte) uint64 {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := pictures.NewRenderer().Render(t.Context(), file)
	runtime.ReadMemStats(&after)
	require.NoError(t, err)
	return after.TotalAlloc - before.TotalAlloc
}

func TestTheLongestSideTakesLittleMemory(t *testing.T) {
	for _, file := range [][]byte{transparentPNG(t, 30_000, 1), transparentPNG(t, 1, 30_000)} {
		assert.Less(t, allocatedFor(t, file), uint64(20<<20))
	}
}

func TestAProfileCannotClaimMuchMemory(t *testing.T) {
	const many = 1 << 26
	longCurve := append([]byte("curv"), numbers(0, many)...)
	sameText := bytes.Repeat(numbers(0, 24_000, 16), 2000)
	for name, profile := range map[string][]byte{
		"packed from 32 MiB":      append(displayP3(t), make([]byte, 32<<20)...),
		"many tags":               append(displayP3(t)[:128], numbers(many)...),
		"a long tag":              append(displayP3(t)[:128], numbers(1, 0, 144, many)...),
		"a long curve":            profileOf(t, "GRAYXYZ ", "kTRC", longCurve),
		"a long curve in a table": profileOf(t, "RGB XYZ ", "A2B0", []byte("mAB "), numbers(0, 0x0303<<16, 32, 0, 0, 0, 0), longCurve),
		"one text many times":     profileOf(t, "GRAYXYZ ", "kTRC", []byte("mluc"), numbers(0, 2000, 12), sameText),
	} {
		assert.Less(t, allocatedFor(t, pngWith(t, transparentPNG(t, 8, 8), nil, profile)), uint64(24<<20), name)
	}
}
