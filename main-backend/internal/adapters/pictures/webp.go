package pictures

import (
	"bytes"
	"image"
	"io"
	"iter"
	"math"

	"github.com/kovidgoyal/imaging"
	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

type webpFile []byte

func (f webpFile) header() (image.Config, error) {
	const firstChunkAt, flagsAt, animationFlag = 12, 20, 0x02
	header, err := webp.DecodeConfig(bytes.NewReader(f))
	switch {
	case err != nil:
		return header, errDamaged.Because(err)
	case hasAt(f, firstChunkAt, "VP8X") && f[flagsAt]&animationFlag != 0:
		return header, errAnimated
	}
	return header, nil
}

func (f webpFile) bytesPerPixel(image.Config) float64 {
	// A lossless image is copied while it is unpacked. So is the transparency of a lossy one, and then the whole picture.
	const lossy, lossless, lossyWithAlpha = 2, 10, 17
	for name := range f.chunks() {
		switch name {
		case "VP8 ":
			return lossy
		case "VP8L":
			return lossless
		case "ALPH":
			return lossyWithAlpha
		}
	}
	return lossyWithAlpha
}

func (f webpFile) decode() (image.Image, error) {
	picture, err := webp.Decode(bytes.NewReader(f))
	switch lossy := picture.(type) {
	case *image.YCbCr:
		widenRange(lossy)
	case *image.NYCbCrA:
		widenRange(&lossy.YCbCr)
		picture = withAlpha(lossy)
	}
	return picture, err
}

// withAlpha is needed because the library gives a whole row of an image.NYCbCrA the alpha of its first pixel.
func withAlpha(lossy *image.NYCbCrA) *image.NRGBA {
	picture := imaging.Clone(&lossy.YCbCr)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.Pix[picture.PixOffset(x, y)+alphaAt] = lossy.A[lossy.AOffset(x, y)]
		}
	}
	return picture
}

// widenRange is needed because lossy WebP stores brightness as 16 to 235 and colour as 16 to 240, but image.YCbCr means 0 to 255.
func widenRange(picture *image.YCbCr) {
	stretch(picture.Y, 16, 0, 255.0/219)
	stretch(picture.Cb, 128, 128, 255.0/224)
	stretch(picture.Cr, 128, 128, 255.0/224)
}

func stretch(samples []uint8, oldZero, newZero, factor float64) {
	var stretched [math.MaxUint8 + 1]uint8
	for sample := range stretched {
		stretched[sample] = nearestByte((float64(sample)-oldZero)*factor + newZero)
	}
	for i, sample := range samples {
		samples[i] = stretched[sample]
	}
}

func (f webpFile) appearance() (found appearance) {
	for name, data := range f.chunks() {
		switch {
		case name == "EXIF" && found.orientation == unknownOrientation:
			found.orientation = orientationIn(readMetadata(data))
		case name == "ICCP" && found.profile == nil:
			found.profile = readMetadata(data)
		}
	}
	return found
}

// chunks ends at the first one that is damaged.
func (f webpFile) chunks() iter.Seq2[string, io.Reader] {
	return func(yield func(string, io.Reader) bool) {
		_, chunks, err := riff.NewReader(bytes.NewReader(f))
		if err != nil {
			return
		}
		for {
			name, _, data, err := chunks.Next()
			if err != nil || !yield(string(name[:]), data) {
				return
			}
		}
	}
}
