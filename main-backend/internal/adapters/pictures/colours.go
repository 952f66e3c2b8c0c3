package pictures

import (
	"image"
	"math"

	"github.com/kovidgoyal/go-parallel"
	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// toSRGB converts what fit returned into the colours that browsers assume for a JPEG without a profile.
// If the profile is of no use, the picture keeps its own numbers.
func (a appearance) toSRGB(picture image.Image) (converted image.Image) {
	defer func() {
		if recover() != nil { // The library panics on some broken profiles.
			converted = picture
		}
	}()
	source := pixelsOf(picture)
	pipeline := a.pipelineFor(source)
	if pipeline == nil {
		return picture
	}
	c := converter{pipeline: pipeline, space: source.space}
	if !c.keepsContrast() {
		return picture
	}
	converted, err := c.convert(source)
	if err != nil {
		return picture
	}
	return converted
}

// pixels have four bytes each: either the inks, or red, green, blue and alpha.
type pixels struct {
	bytes  []uint8
	bounds image.Rectangle
	space  icc.ColorSpace
}

const pixelBytes, alphaAt = 4, 3

func pixelsOf(picture image.Image) pixels {
	if inks, ok := picture.(*image.CMYK); ok {
		return pixels{inks.Pix, inks.Rect, icc.ColorSpaceCMYK}
	}
	colours := imaging.AsNRGBA(picture)
	return pixels{colours.Pix, colours.Rect, icc.ColorSpaceRGB}
}

func (p pixels) areGrey() bool {
	for i := 0; i < len(p.bytes); i += pixelBytes {
		if p.bytes[i] != p.bytes[i+1] || p.bytes[i] != p.bytes[i+2] {
			return false
		}
	}
	return p.space == icc.ColorSpaceRGB
}

// pipelineFor returns nil if there is nothing to convert, or no way to do it.
func (a appearance) pipelineFor(source pixels) *icc.Pipeline {
	const pq, hlg = 16, 18 // These curves are for HDR. Without tone mapping they would make the picture dark.
	if code := a.colourCode; code.IsSet && code.TransferCharacteristics != pq && code.TransferCharacteristics != hlg {
		if pipeline := code.PipelineToSRGB(); pipeline != nil || code.IsSRGB() {
			return pipeline
		}
	}
	profile := parseProfile(a.profile)
	if profile == nil || profile.IsSRGB() {
		return nil
	}
	// An editor can change a picture's colour space and leave the old profile in it.
	space := profile.Header.DataColorSpace
	if fits := space == source.space || space == icc.ColorSpaceGray && source.areGrey(); !fits {
		return nil
	}
	// A colour outside sRGB is clipped, as browsers do.
	const matchBlack, clip, mapGamut, optimise = true, true, false, true
	channels := len(space.BlackPoint())
	pipeline, err := profile.CreateTransformerToSRGB(imaging.Relative, matchBlack, channels, clip, mapGamut, optimise)
	if err != nil {
		return nil
	}
	return pipeline
}

// converter replaces imaging.ConvertToSRGB, which takes no colour code, rounds down, and spoils the picture if it fails halfway.
type converter struct {
	pipeline *icc.Pipeline
	space    icc.ColorSpace
	in, out  [pixelBytes]float64
}

func (c *converter) convert(source pixels) (*image.NRGBA, error) {
	const everyCore = 0
	converted := image.NewNRGBA(source.bounds)
	return converted, parallel.Run_in_parallel_over_range(everyCore, func(first, end int) {
		own := *c // Each core needs its own in and out.
		for i := first * pixelBytes; i < end*pixelBytes; i += pixelBytes {
			pixel := own.pixel([pixelBytes]uint8(source.bytes[i:]))
			copy(converted.Pix[i:], pixel[:])
		}
	}, 0, len(source.bytes)/pixelBytes)
}

func (c *converter) pixel(source [pixelBytes]uint8) [pixelBytes]uint8 {
	const full = math.MaxUint8
	for i, value := range source {
		c.in[i] = float64(value) / full
	}
	alpha := source[alphaAt]
	if c.space == icc.ColorSpaceCMYK {
		c.pipeline.TransformGeneral(c.out[:], c.in[:])
		alpha = full
	} else {
		c.out[0], c.out[1], c.out[2] = c.pipeline.Transform(c.in[0], c.in[1], c.in[2])
	}
	return [...]uint8{nearestByte(c.out[0] * full), nearestByte(c.out[1] * full), nearestByte(c.out[2] * full), alpha}
}

// keepsContrast finds a profile that has the right form, but damaged numbers that make every colour dark, or every colour light.
func (c *converter) keepsContrast() bool {
	const middle = 128
	var hasLight, hasDark bool
	for corner := range 1 << pixelBytes { // Each channel is either empty or full.
		var source [pixelBytes]uint8
		for channel := range source {
			source[channel] = uint8(corner>>channel&1) * math.MaxUint8
		}
		shown := c.pixel(source)
		hasLight = hasLight || min(shown[0], shown[1], shown[2]) > middle
		hasDark = hasDark || max(shown[0], shown[1], shown[2]) < middle
	}
	return hasLight && hasDark
}

func nearestByte(value float64) uint8 {
	return uint8(min(max(value, 0), math.MaxUint8) + 0.5)
}
