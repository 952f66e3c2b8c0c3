package pictures

import (
	"bytes"
	"encoding/binary"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// The library allocates whatever a profile claims to hold, and running out of memory cannot be recovered from.
// So the claims are checked first. Real profiles stay within these limits.
const (
	maxProfileTags = 100
	maxChannels    = 4
	// maxCurvePoints also limits time, which can grow with the square of the points.
	maxCurvePoints = 4096
)

// parseProfile returns nil for an ICC profile that is missing, broken or too costly.
func parseProfile(data []byte) *icc.Profile {
	const tagCountAt, firstEntryAt, entryBytes = 128, 132, 12
	tagCount := numberAt(data, tagCountAt)
	if len(data) > maxMetadataBytes || tagCount == 0 || tagCount > maxProfileTags {
		return nil
	}
	for i := range tagCount {
		entryAt := firstEntryAt + i*entryBytes
		start, size := numberAt(data, entryAt+4), numberAt(data, entryAt+8)
		if start+size > len(data) || !isModestTag(data[start:start+size]) {
			return nil
		}
	}
	profile, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	return profile
}

func isModestTag(tag []byte) bool {
	const countAt, tableLengthsAt = 8, 48
	count := numberAt(tag, countAt)
	mostChannels := max(count>>24, count>>16&0xFF) // A table has its numbers of inputs and outputs in this place.
	switch {
	case hasAt(tag, 0, "curv"):
		return count <= maxCurvePoints
	case hasAt(tag, 0, "mluc"): // Each translation of a text can claim the whole tag.
		return count*len(tag) <= maxMetadataBytes
	case hasAt(tag, 0, "mft1"):
		return mostChannels <= maxChannels
	case hasAt(tag, 0, "mft2"):
		lengths := numberAt(tag, tableLengthsAt)
		return mostChannels <= maxChannels && max(lengths>>16, lengths&0xFFFF) <= maxCurvePoints
	case hasAt(tag, 0, "mAB ", "mBA "):
		return mostChannels <= maxChannels && hasModestCurves(tag)
	}
	return true
}

// hasModestCurves searches the whole table, since its curves can be anywhere in it.
func hasModestCurves(table []byte) bool {
	const countAfterName = 4
	for {
		var found bool
		if _, table, found = bytes.Cut(table, []byte("curv")); !found {
			return true
		}
		if numberAt(table, countAfterName) > maxCurvePoints {
			return false
		}
	}
}

// numberAt returns zero past the end.
func numberAt(data []byte, at int) int {
	if at+4 > len(data) {
		return 0
	}
	return int(binary.BigEndian.Uint32(data[at:]))
}
