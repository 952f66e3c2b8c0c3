package pictures

import (
	"encoding/binary"
	"image"
	"image/color"
)

// The decoders cannot be given a budget, so what they will allocate is worked out from the header.
// A file of a few kilobytes can need gigabytes.

// garbageFactor is for colour models that the scaler reads with one allocation for each pixel: the heap doubles before it is collected.
const garbageFactor = 2

// bytesPerPixel returns the most that decoding the image and turning it upright allocates for each pixel.
func bytesPerPixel(format string, header image.Config, file []byte) float64 {
	switch {
	case format == "png":
		return pngBytes(file)
	case format == "jpeg":
		return jpegBytes(header, file)
	case string(file[12:16]) == "VP8 ": // Lossy WebP. An extended header does not tell that from lossless.
		return 2
	case header.ColorModel == color.NYCbCrAModel: // An alpha channel is unpacked like a lossless image.
		return 8.5 * garbageFactor
	}
	return 10 // Lossless WebP is copied while it is unpacked.
}

func pngBytes(file []byte) float64 {
	const bitDepthAt, interlaceAt = 24, 28
	size := 4.0
	if file[bitDepthAt] == 16 {
		size *= 2
	}
	if file[interlaceAt] != 0 { // The passes are decoded apart, and then merged.
		size *= 2
	}
	return size
}

func jpegBytes(header image.Config, file []byte) float64 {
	const copyBytes, coefficientBytes = 4, 4
	samples, progressive := jpegFrame(file)
	size := samples + copyBytes
	if progressive {
		size += samples * coefficientBytes
	}
	switch header.ColorModel {
	case color.RGBAModel:
		return size + copyBytes
	case color.CMYKModel:
		return (size + copyBytes) * garbageFactor
	}
	return size
}

// jpegFrame reads how many samples a pixel has. Like the decoder, it passes over stray bytes between segments.
func jpegFrame(file []byte) (samples float64, progressive bool) {
	const progressiveFrame, firstRestart, lastRestart, fill, componentsAt = 0xC2, 0xD0, 0xD7, 0xFF, 10
	for rest := file[2:]; len(rest) > componentsAt; {
		marker, end := rest[1], min(len(rest), 2+int(binary.BigEndian.Uint16(rest[2:])))
		if rest[0] != fill || marker == 0 || marker == fill || marker >= firstRestart && marker <= lastRestart {
			rest = rest[1:]
			continue
		}
		if marker <= progressiveFrame {
			var sum, largest float64
			for i := componentsAt + 1; i < end; i += 3 {
				blocks := float64(rest[i]>>4) * float64(rest[i]&0x0F)
				sum, largest = sum+blocks, max(largest, blocks)
			}
			return sum / max(1, largest), marker == progressiveFrame
		}
		rest = rest[end:]
	}
	return 4, true
}
