package pictures

import (
	"io"

	"github.com/kovidgoyal/imaging/prism/meta"
)

// maxMetadataBytes admits the profile of a printing press. A compressed profile could otherwise grow to gigabytes.
const maxMetadataBytes = 4 << 20

// appearance is what the metadata says about how to show the pixels.
type appearance struct {
	orientation orientation
	profile     []byte
	// colourCode names a well-known colour space in a PNG. It is preferred to a profile.
	colourCode meta.CodingIndependentCodePoints
}

// readMetadata returns nil for data that is damaged or too long.
func readMetadata(source io.Reader) []byte {
	data, err := io.ReadAll(io.LimitReader(source, maxMetadataBytes+1))
	if err != nil || len(data) > maxMetadataBytes {
		return nil
	}
	return data
}
