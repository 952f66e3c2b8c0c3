package pictures

import (
	"image"
	"math"

	"github.com/kovidgoyal/imaging"
)

// fit scales the picture down into a square. It returns CMYK for CMYK, because a profile needs the four inks, and otherwise NRGBA.
// The picture must not be used afterwards.
func fit(picture image.Image, side int) image.Image {
	if inks, ok := picture.(*image.CMYK); ok {
		return fitInks(inks, side)
	}
	return fitColours(picture, side)
}

func fitColours(picture image.Image, side int) *image.NRGBA {
	return imaging.AsNRGBA(imaging.Fit(picture, side, side, imaging.CatmullRom))
}

// fitInks scales three inks as if they were red, green and blue, and black as a grey picture: the library would convert CMYK to RGB.
func fitInks(inks *image.CMYK, side int) *image.CMYK {
	const blackAt = 3
	black := &image.Gray{Pix: make([]uint8, len(inks.Pix)/pixelBytes), Stride: inks.Stride / pixelBytes, Rect: inks.Rect}
	for i := range black.Pix {
		black.Pix[i], inks.Pix[i*pixelBytes+blackAt] = inks.Pix[i*pixelBytes+blackAt], math.MaxUint8
	}
	small, smallBlack := fitColours((*image.NRGBA)(inks), side), fitColours(black, side)
	for i := 0; i < len(small.Pix); i += pixelBytes {
		small.Pix[i+blackAt] = smallBlack.Pix[i]
	}
	return (*image.CMYK)(small)
}
