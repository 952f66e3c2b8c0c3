package pictures

const (
	// maxPixels admits a 50-megapixel phone camera.
	maxPixels = 52_000_000
	// maxSide admits a panorama. Scaling needs memory for each row and column.
	maxSide = 30_000
	// maxDecodedBytes leaves 80 MB of the 500 that an image may take for scaling.
	maxDecodedBytes = 420_000_000
	// A larger image's memory is given back at once, or the next one's would come on top of it.
	collectAboveBytes = 64 << 20
)

// admit works out from the header what the decoder will allocate, since a decoder cannot be given a budget.
// A file of a few kilobytes can need gigabytes.
func admit(file imageFile) (decodedBytes float64, err error) {
	header, err := file.header()
	pixels := header.Width * header.Height
	switch {
	case err != nil:
		return 0, err
	case pixels == 0:
		return 0, errDamaged
	case pixels > maxPixels:
		return 0, errTooManyPixels
	case max(header.Width, header.Height) > maxSide:
		return 0, errSideTooLong
	}
	perPixel := file.bytesPerPixel(header)
	if limit := int(maxDecodedBytes / perPixel); pixels > limit {
		return 0, needsTooMuchMemory(limit)
	}
	return perPixel * float64(pixels), nil
}
