package pictures

import (
	"fmt"

	"lastcall/platform/fault"
)

// The seller's page picks its wording by how a message begins, so keep the beginnings.
var (
	errEmpty         = unsupported("the file is empty; send the bytes of a JPEG, PNG or WebP image")
	errNotAnImage    = unsupported("the file is not an image; send the bytes of a JPEG, PNG or WebP image")
	errDamaged       = unsupported("the image is damaged or cut short; save it again, or choose another one")
	errAnimated      = unsupported("animated images are not supported; choose a still image")
	errUncommonJPEG  = unsupported("UNCOMMON JPEG images are not supported; save it as a plain JPEG")
	errTooManyPixels = tooLarge("the image has too many pixels; it may have at most %d", maxPixels)
	errSideTooLong   = tooLarge("a side of the image is too long; it may have at most %d pixels", maxSide)
)

func unsupportedFormat(name string) error {
	return unsupported(name + " images are not supported; save it as a JPEG, PNG or WebP")
}

func needsTooMuchMemory(pixelLimit int) error {
	return tooLarge("the image is saved in a way that needs too much memory; it may have at most %d pixels, "+
		"so make it smaller, or save it as a plain JPEG", pixelLimit)
}

func unsupported(message string) *fault.Error {
	return fault.New(fault.KindUnsupported, "unsupported_image", message)
}

func tooLarge(format string, limit int) *fault.Error {
	return fault.New(fault.KindTooLarge, "image_too_large", fmt.Sprintf(format, limit))
}
