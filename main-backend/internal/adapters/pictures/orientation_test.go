package pictures_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// exifTurned has one entry, and no directory after it.
func exifTurned(orientation uint32) []byte {
	return slices.Concat([]byte("MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03"), numbers(1, orientation<<16, 0))
}

var turnedRight = quarters{black, redInP3, grey, white}

func TestExifIsFoundAfterXMP(t *testing.T) {
	assert.Equal(t, image.Pt(16, 32), served(t, sample(t, "xmp-before-exif.jpg")).Bounds().Size())
}

func TestEveryOrientationIsServedUpright(t *testing.T) {
	for orientation, want := range map[uint32]quarters{
		1: stored,
		2: {white, redInP3, grey, black},
		3: {grey, black, white, redInP3},
		4: {black, grey, redInP3, white},
		5: {redInP3, black, white, grey},
		6: turnedRight,
		7: {grey, white, black, redInP3},
		8: {white, grey, redInP3, black},
	} {
		for format, file := range inEveryFormat(t, exifTurned(orientation), nil) {
			t.Run(fmt.Sprint(format, orientation), func(t *testing.T) {
				picture := served(t, file)
				want.assertShownBy(t, picture)
				assert.Equal(t, orientation > 4, picture.Bounds().Size() == image.Pt(32, 64))
			})
		}
	}
}

func TestTheOrientationIsReadFromUnusualExif(t *testing.T) {
	entry := exifTurned(6)[10:22]
	for name, exif := range map[string][]byte{
		"low byte first":        []byte("II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00"),
		"a long number":         slices.Concat(exifTurned(6)[:12], []byte{0, 4}, numbers(1, 6, 0)),
		"with the JPEG prefix":  append([]byte("Exif\x00\x00"), exifTurned(6)...),
		"after a broken entry":  slices.Concat(exifTurned(6)[:8], []byte{0, 2, 1, 0, 0, 4}, numbers(0x4000_0001, 0), entry),
		"directories in a ring": slices.Concat(exifTurned(6)[:22], numbers(26), []byte{0, 0}, numbers(8)),
	} {
		for format, file := range inEveryFormat(t, exif, nil) {
			t.Run(format+" "+name, func(t *testing.T) { turnedRight.assertShownBy(t, served(t, file)) })
		}
	}
}

func TestTheOrientationIsFoundInUnusualPlaces(t *testing.T) {
	plain := inEveryFormat(t, nil, nil)
	for name, file := range map[string][]byte{
		"after stray bytes": slices.Insert(jpegWith(plain["JPEG"], exifTurned(6), nil), 2, 7, 0xFF, 0, 0xFF),
		"before more Exif":  jpegWith(jpegWith(plain["JPEG"], []byte("more"), nil), exifTurned(6), nil),
		"after the pixels":  slices.Insert(plain["PNG"], len(plain["PNG"])-12, pngChunk("eXIf", exifTurned(6))...),
	} {
		t.Run(name, func(t *testing.T) { turnedRight.assertShownBy(t, served(t, file)) })
	}
}

func TestBrokenExifDoesNotLoseThePhoto(t *testing.T) {
	for name, exif := range map[string][]byte{
		"empty":               {},
		"text":                []byte("this is not Exif"),
		"cut short":           exifTurned(6)[:15],
		"points outside":      append([]byte("MM\x00*"), numbers(0xFFFF_FFFF)...),
		"unknown orientation": exifTurned(9),
	} {
		for format, file := range inEveryFormat(t, exif, nil) {
			t.Run(format+" "+name, func(t *testing.T) { stored.assertShownBy(t, served(t, file)) })
		}
	}
}
