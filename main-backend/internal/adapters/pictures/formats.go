package pictures

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
)

// imageFile is an upload in an accepted format.
//
// None is read with imaging.Decode or its metadata readers. They can run ImageMagick, decode every frame of an animation,
// allocate whatever size a file claims, and fail on broken metadata.
type imageFile interface {
	// header returns a refusal as its error.
	header() (image.Config, error)
	// bytesPerPixel is the most that decoding allocates for each pixel.
	bytesPerPixel(header image.Config) float64
	decode() (image.Image, error)
	// appearance leaves out what is broken: the photo is still good without it.
	appearance() appearance
}

// recognise goes by the first bytes. It does not ask the image package, where any import can register more formats.
func recognise(upload []byte) (imageFile, error) {
	switch {
	case len(upload) == 0:
		return nil, errEmpty
	case hasAt(upload, 0, "\xFF\xD8"):
		return jpegFile(upload), nil
	case hasAt(upload, 0, "\x89PNG"):
		return pngFile(upload), nil
	case hasAt(upload, 0, "RIFF") && hasAt(upload, 8, "WEBP"):
		return webpFile(upload), nil
	}
	if name := otherFormat(upload); name != "" {
		return nil, unsupportedFormat(name)
	}
	return nil, errNotAnImage
}

// otherFormat names the formats that people often upload by mistake.
func otherFormat(upload []byte) string {
	const svgTagWithin = 1024
	switch {
	case hasBrand(upload, "avif", "avis"):
		return "AVIF"
	case hasBrand(upload, "heic", "heix", "hevc", "hevx", "mif1", "msf1"):
		return "HEIC"
	case hasAt(upload, 0, "GIF87a", "GIF89a"):
		return "GIF"
	case hasAt(upload, 0, "II*\x00", "MM\x00*", "II+\x00", "MM\x00+"):
		return "TIFF"
	case hasAt(upload, 0, "BM") && hasAt(upload, 15, "\x00\x00\x00"): // A text can also begin with BM.
		return "BMP"
	case hasAt(upload, 0, "%PDF-"):
		return "PDF"
	case hasAt(upload, 0, "\xFF\x0A", "\x00\x00\x00\x0CJXL "):
		return "JXL"
	case hasAt(upload, 0, "8BPS"):
		return "PSD"
	case hasAt(upload, 0, "<svg", "<?xml") && bytes.Contains(upload[:min(len(upload), svgTagWithin)], []byte("<svg")):
		return "SVG"
	}
	return ""
}

// hasBrand looks in the first box of the file, which HEIC and AVIF share with videos.
func hasBrand(upload []byte, brands ...string) bool {
	const longestBox = 256
	if !hasAt(upload, 4, "ftyp") {
		return false
	}
	for at := 8; at < int(min(binary.BigEndian.Uint32(upload), longestBox)); at += 4 {
		if hasAt(upload, at, brands...) {
			return true
		}
	}
	return false
}

func hasAt(data []byte, at int, anyOf ...string) bool {
	return at <= len(data) && slices.ContainsFunc(anyOf, func(text string) bool { return bytes.HasPrefix(data[at:], []byte(text)) })
}
