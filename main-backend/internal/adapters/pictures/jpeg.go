package pictures

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"iter"
	"math"
	"slices"
)

type jpegFile []byte

type jpegMarker byte

const (
	baselineFrame    jpegMarker = 0xC0
	progressiveFrame jpegMarker = 0xC2
	firstRestart     jpegMarker = 0xD0
	lastRestart      jpegMarker = 0xD7
	startOfScan      jpegMarker = 0xDA
	exifSegment      jpegMarker = 0xE1
	profileSegment   jpegMarker = 0xE2
)

func (f jpegFile) header() (image.Config, error) {
	header, err := jpeg.DecodeConfig(bytes.NewReader(f))
	if _, ok := errors.AsType[jpeg.UnsupportedError](err); ok { // Such as 12 bits, or arithmetic coding.
		return header, errUncommonJPEG.Because(err)
	}
	if err != nil {
		return header, errDamaged.Because(err)
	}
	return header, nil
}

func (f jpegFile) bytesPerPixel(header image.Config) float64 {
	// RGB and CMYK are copied after decoding. The copy is always counted, since a file can still say RGB after its header.
	const copyBytes, coefficientBytes, blackInkBytes = 4, 4, 2
	samples, progressive := f.frame()
	size := samples + copyBytes
	if progressive {
		size += samples * coefficientBytes
	}
	if header.ColorModel == color.CMYKModel { // Black is copied and scaled apart.
		size += blackInkBytes
	}
	return size
}

// frame reads how many samples a pixel has.
func (f jpegFile) frame() (samples float64, progressive bool) {
	const firstSamplingAt = 7
	for marker, data := range f.segments() {
		if marker >= baselineFrame && marker <= progressiveFrame {
			var sum, largest float64
			for i := firstSamplingAt; i < len(data); i += 3 {
				blocks := float64(data[i]>>4) * float64(data[i]&0x0F)
				sum, largest = sum+blocks, max(largest, blocks)
			}
			return sum / max(1, largest), marker == progressiveFrame
		}
	}
	return 4, true
}

func (f jpegFile) decode() (image.Image, error) {
	return jpeg.Decode(bytes.NewReader(f))
}

func (f jpegFile) appearance() (found appearance) {
	var profileParts [math.MaxUint8 + 1][]byte
	for marker, data := range f.segments() {
		if marker == exifSegment && found.orientation == unknownOrientation {
			found.orientation = orientationIn(data)
		}
		// Each part of a profile begins with its number and the count of parts.
		if part, ok := bytes.CutPrefix(data, []byte("ICC_PROFILE\x00")); ok && marker == profileSegment && len(part) > 2 {
			profileParts[part[0]] = part[2:]
		}
	}
	found.profile = slices.Concat(profileParts[:]...)
	return found
}

// segments ends before the pixels. Like the decoder, it passes over stray bytes between segments.
func (f jpegFile) segments() iter.Seq2[jpegMarker, []byte] {
	const fill, dataAt = 0xFF, 4
	return func(yield func(jpegMarker, []byte) bool) {
		for rest := f[2:]; len(rest) >= dataAt; {
			marker, end := jpegMarker(rest[1]), min(len(rest), 2+int(binary.BigEndian.Uint16(rest[2:])))
			if rest[0] != fill || marker == 0 || marker == fill || marker >= firstRestart && marker <= lastRestart {
				rest = rest[1:]
				continue
			}
			if marker == startOfScan || end < dataAt || !yield(marker, rest[dataAt:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}
