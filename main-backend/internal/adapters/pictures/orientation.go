package pictures

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/kovidgoyal/imaging"
)

// orientation is the Exif number that says how the camera was held.
type orientation uint32

const unknownOrientation orientation = 0

// The library's angles are counter-clockwise.
var corrections = map[orientation]func(image.Image) image.Image{
	2: imaging.FlipH,
	3: imaging.Rotate180,
	4: imaging.FlipV,
	5: imaging.Transpose,
	6: imaging.Rotate270,
	7: imaging.Transverse,
	8: imaging.Rotate90,
}

func (o orientation) upright(picture image.Image) image.Image {
	if correct, ok := corrections[o]; ok {
		return correct(picture)
	}
	return picture
}

// orientationIn reads this one entry only. The library's Exif reader fails when any other entry is broken,
// and takes memory without end when directories point at each other.
func orientationIn(exif []byte) orientation {
	const headerBytes, entryBytes, orientationTag, longType = 8, 12, 0x0112, 4
	exif = bytes.TrimLeft(exif, "Exif\x00") // Programs write this prefix once, twice or not at all.
	if len(exif) < headerBytes || !hasAt(exif, 0, "II*\x00", "MM\x00*") {
		return unknownOrientation
	}
	var order binary.ByteOrder = binary.BigEndian
	if hasAt(exif, 0, "II") {
		order = binary.LittleEndian
	}
	directoryAt := int(order.Uint32(exif[4:]))
	if directoryAt+2 > len(exif) {
		return unknownOrientation
	}
	count, entries := int(order.Uint16(exif[directoryAt:])), exif[directoryAt+2:]
	for i := range min(count, len(entries)/entryBytes) {
		entry := entries[i*entryBytes:]
		tag, valueType, value := order.Uint16(entry), order.Uint16(entry[2:]), entry[8:]
		switch {
		case tag == orientationTag && valueType == longType:
			return orientation(order.Uint32(value))
		case tag == orientationTag:
			return orientation(order.Uint16(value))
		}
	}
	return unknownOrientation
}
