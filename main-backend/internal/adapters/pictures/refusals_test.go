package pictures_test

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pictures"
	"lastcall/platform/fault"
)

func refusalOf(t *testing.T, upload []byte) *fault.Error {
	t.Helper()
	_, err := pictures.NewRenderer().Render(t.Context(), upload)
	var refusal *fault.Error
	require.ErrorAs(t, err, &refusal)
	return refusal
}

func TestAnUnsupportedFileIsRefusedByItsCause(t *testing.T) {
	var aGIF bytes.Buffer
	require.NoError(t, gif.Encode(&aGIF, image.NewGray(image.Rect(0, 0, 2, 2)), nil))
	damaged := []string{"\xFF\xD8", "\x89PNG", "RIFF\x00\x00\x00\x00WEBP", string(pngHeader(t, 0, 0, 8, 0))}
	for _, file := range inEveryFormat(t, nil, nil) {
		damaged = append(damaged, string(file[:20]), string(file[:len(file)-20]))
	}
	for beginning, uploads := range map[string][]string{
		"the file is empty":                        {""},
		"the file is not an image":                 {"text", "BMW cars are parked here", "P1 1 1 0", "\x00\x00\x00\x10ftypisom\x00\x00\x00\x00", "RIFF\x04\x00\x00\x00WAVE"},
		"HEIC images are not supported; ":          {"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic", "\x00\x00\x00\x14ftypmif1\x00\x00\x00\x00heix"},
		"AVIF images are not supported; ":          {"\x00\x00\x00\x14ftypavif\x00\x00\x00\x00mif1", "\x00\x00\x00\x18ftypmif1\x00\x00\x00\x00mif1avif"},
		"GIF images are not supported; ":           {aGIF.String()},
		"TIFF images are not supported; ":          {"II*\x00\x08\x00\x00\x00", "MM\x00*\x00\x00\x00\x08"},
		"BMP images are not supported; ":           {"BM\x3A\x00\x00\x00\x00\x00\x00\x00\x36\x00\x00\x00\x28\x00\x00\x00"},
		"PDF images are not supported; ":           {"%PDF-1.7"},
		"SVG images are not supported; ":           {"<svg/>", "<?xml version=\"1.0\"?>\n<svg/>"},
		"JXL images are not supported; ":           {"\xFF\x0A\x00", "\x00\x00\x00\x0CJXL \r\n"},
		"PSD images are not supported; ":           {"8BPS\x00\x01"},
		"UNCOMMON JPEG images are not supported; ": {string(jpegHeader(t, 8, 8, 0xC9))},
		"animated images are not supported; ":      {string(sample(t, "animated.webp"))},
		"the image is damaged or cut short":        damaged,
	} {
		for _, upload := range uploads {
			refusal := refusalOf(t, []byte(upload))
			assert.Equal(t, fault.KindUnsupported, refusal.Kind)
			assert.Equal(t, "unsupported_image", refusal.Code)
			assert.Regexp(t, "^"+regexp.QuoteMeta(beginning), refusal.Message, "%q", upload)
		}
	}
}

func TestALargeImageIsRefusedByItsCauseWithTheLimit(t *testing.T) {
	for message, upload := range map[string][]byte{
		"^the image has too many pixels.* 52000000":                          pngHeader(t, 50_000, 50_000, 8, 0),
		"^a side of the image is too long.* 30000":                           pngHeader(t, 30_001, 1, 8, 0),
		"^the image is saved in a way that needs too much memory.* 26250000": pngHeader(t, 8160, 6120, 16, 1),
	} {
		refusal := refusalOf(t, upload)
		assert.Equal(t, fault.KindTooLarge, refusal.Kind)
		assert.Equal(t, "image_too_large", refusal.Code)
		assert.Regexp(t, message, refusal.Message)
	}
}

// The image library can pass a file that it cannot read to ImageMagick. It looks for the program only once, so the test needs a new process.
func TestADamagedImageIsNotPassedToAnotherProgram(t *testing.T) {
	if os.Getenv("MAGICK_RAN") != "" {
		assert.Equal(t, "unsupported_image", refusalOf(t, transparentPNG(t, 8, 8)[:45]).Code)
		return
	}
	programs := t.TempDir()
	trace := filepath.Join(programs, "ran")
	require.NoError(t, os.WriteFile(filepath.Join(programs, "magick"), []byte("#!/bin/sh\n: >\"$MAGICK_RAN\"\n"), 0o700))
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = []string{"PATH=" + programs, "MAGICK_RAN=" + trace, "GORACE=atexit_sleep_ms=0"}
	output, err := child.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.NoFileExists(t, trace)
}
