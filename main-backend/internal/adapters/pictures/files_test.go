package pictures_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pictures"
	"lastcall/main-backend/internal/domain/store"
)

var (
	white = color.NRGBA{255, 255, 255, 255}
	black = color.NRGBA{0, 0, 0, 255}
	grey  = color.NRGBA{128, 128, 128, 255}
	red   = color.NRGBA{220, 30, 30, 255}
	// redInP3 is the same red, in the numbers of Display P3.
	redInP3 = color.NRGBA{202, 54, 44, 255}
)

// quarters are a picture's colours: top left, top right, bottom left, bottom right.
type quarters [4]color.NRGBA

// stored is what the test files hold, at 64 by 32 pixels.
var stored = quarters{redInP3, white, black, grey}

func (q quarters) paint(picture draw.Image) image.Image {
	half := picture.Bounds().Size().Div(2)
	for i, fill := range q {
		area := image.Rectangle{Max: half}.Add(image.Pt(i%2*half.X, i/2*half.Y))
		draw.Draw(picture, area, image.NewUniform(fill), image.Point{}, draw.Src)
	}
	return picture
}

func (q quarters) assertShownBy(t *testing.T, picture image.Image) {
	t.Helper()
	const lostInCompression = 3
	size := picture.Bounds().Size()
	for i, want := range q {
		r, g, b, _ := picture.At((1+i%2*2)*size.X/4, (1+i/2*2)*size.Y/4).RGBA()
		got := []uint32{r >> 8, g >> 8, b >> 8}
		assert.InDeltaSlice(t, []uint8{want.R, want.G, want.B}, got, lostInCompression, "quarter %d is %v", i, got)
	}
}

func served(t *testing.T, upload []byte) image.Image {
	t.Helper()
	renditions, err := pictures.NewRenderer().Render(t.Context(), upload)
	require.NoError(t, err)
	picture, err := jpeg.Decode(bytes.NewReader(renditions[store.Large]))
	require.NoError(t, err)
	return picture
}

func sample(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return file
}

func asJPEG(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var encoded bytes.Buffer
	require.NoError(t, jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 100}))
	return encoded.Bytes()
}

func asPNG(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var encoded bytes.Buffer
	require.NoError(t, png.Encode(&encoded, picture))
	return encoded.Bytes()
}

// inEveryFormat returns the stored quarters with an Exif block and a profile. Either may be nil.
func inEveryFormat(t *testing.T, exif, profile []byte) map[string][]byte {
	t.Helper()
	picture := stored.paint(image.NewNRGBA(image.Rect(0, 0, 64, 32)))
	return map[string][]byte{
		"JPEG":          jpegWith(asJPEG(t, picture), exif, profile),
		"PNG":           pngWith(t, asPNG(t, picture), exif, profile),
		"lossy WebP":    webpWith(sample(t, "quarters-lossy.webp"), exif, profile),
		"lossless WebP": webpWith(sample(t, "quarters-lossless.webp"), exif, profile),
	}
}

func jpegSegment(marker byte, parts ...[]byte) []byte {
	data := slices.Concat(parts...)
	return append(binary.BigEndian.AppendUint16([]byte{0xFF, marker}, uint16(len(data)+2)), data...)
}

// jpegWith writes the profile in two parts, the second one first.
func jpegWith(file, exif, profile []byte) []byte {
	if exif != nil {
		file = slices.Concat(file[:2], jpegSegment(0xE1, []byte("Exif\x00\x00"), exif), file[2:])
	}
	if profile != nil {
		file = slices.Concat(file[:2],
			jpegSegment(0xE2, []byte("ICC_PROFILE\x00\x02\x02"), profile[len(profile)/2:]),
			jpegSegment(0xE2, []byte("ICC_PROFILE\x00\x01\x02"), profile[:len(profile)/2]), file[2:])
	}
	return file
}

const afterPNGHeader = 33

func pngChunk(name string, data []byte) []byte {
	body := append([]byte(name), data...)
	return slices.Concat(numbers(uint32(len(data))), body, numbers(crc32.ChecksumIEEE(body)))
}

func pngWith(t *testing.T, file, exif, profile []byte) []byte {
	t.Helper()
	if exif != nil {
		file = slices.Insert(file, afterPNGHeader, pngChunk("eXIf", exif)...)
	}
	if profile != nil {
		packed := bytes.NewBufferString("name\x00\x00")
		packer, err := zlib.NewWriterLevel(packed, zlib.BestSpeed)
		require.NoError(t, err)
		_, err = packer.Write(profile)
		require.NoError(t, err)
		require.NoError(t, packer.Close())
		file = slices.Insert(file, afterPNGHeader, pngChunk("iCCP", packed.Bytes())...)
	}
	return file
}

func webpChunk(name string, parts ...[]byte) []byte {
	data := slices.Concat(parts...)
	return slices.Concat(binary.LittleEndian.AppendUint32([]byte(name), uint32(len(data))), data, make([]byte, len(data)%2))
}

func extendedWebP(width, height uint32, flags byte, chunks ...[]byte) []byte {
	size := binary.LittleEndian.AppendUint64(nil, uint64(width-1)|uint64(height-1)<<24)
	return webpChunk("RIFF", []byte("WEBP"), webpChunk("VP8X", []byte{flags, 0, 0, 0}, size[:6]), slices.Concat(chunks...))
}

func webpWith(file, exif, profile []byte) []byte {
	const hasExif, hasProfile = 0x08, 0x20
	flags, chunks := byte(0), file[12:]
	if exif != nil {
		flags, chunks = flags|hasExif, slices.Concat(chunks, webpChunk("EXIF", exif))
	}
	if profile != nil {
		flags, chunks = flags|hasProfile, slices.Concat(webpChunk("ICCP", profile), chunks)
	}
	return extendedWebP(64, 32, flags, chunks)
}

func numbers(values ...uint32) (encoded []byte) {
	for _, value := range values {
		encoded = binary.BigEndian.AppendUint32(encoded, value)
	}
	return encoded
}
