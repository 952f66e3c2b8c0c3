package pictures_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"testing"
)

var converted = quarters{red, white, black, grey}

func displayP3(t *testing.T) []byte {
	t.Helper()
	_, profile, _ := bytes.Cut(sample(t, "red-display-p3.jpg"), []byte("ICC_PROFILE\x00\x01\x01"))
	return profile[:binary.BigEndian.Uint32(profile)]
}

// profileOf has one tag. Spaces are the colour spaces that it converts from and to.
func profileOf(t *testing.T, spaces, tag string, parts ...[]byte) []byte {
	t.Helper()
	data := slices.Concat(parts...)
	profile := slices.Concat(displayP3(t)[:128], numbers(1), []byte(tag), numbers(144, uint32(len(data))), data)
	copy(profile, numbers(uint32(len(profile))))
	copy(profile[16:], spaces)
	return profile
}

// linearGrey says that 128 is half of the light, which is 188 in sRGB.
func linearGrey(t *testing.T) []byte {
	t.Helper()
	return profileOf(t, "GRAYXYZ ", "kTRC", []byte("curv"), numbers(0, 0))
}

// greyInks says that every ink but black prints a middle grey.
func greyInks(t *testing.T) []byte {
	t.Helper()
	var straight, corners []byte
	for i := range 256 {
		straight = append(straight, byte(i))
	}
	for _, lightness := range append([]byte{255, 0}, bytes.Repeat([]byte{137, 0}, 7)...) {
		corners = append(corners, lightness, 128, 128)
	}
	const one = 1 << 16
	return profileOf(t, "CMYKLab ", "A2B0", []byte("mft1\x00\x00\x00\x00\x04\x03\x02\x00"), numbers(one, 0, 0, 0, one, 0, 0, 0, one),
		bytes.Repeat(straight, 4), corners, bytes.Repeat(straight, 3))
}

func TestDisplayP3KeepsItsColours(t *testing.T) {
	quarters{red, red, red, red}.assertShownBy(t, served(t, sample(t, "red-display-p3.jpg")))

	area := image.Rect(0, 0, 64, 32)
	palette := color.Palette{redInP3, white, black, grey}
	files := inEveryFormat(t, nil, displayP3(t))
	files["PNG of 16 bits"] = pngWith(t, asPNG(t, stored.paint(image.NewNRGBA64(area))), nil, displayP3(t))
	files["PNG with a palette"] = pngWith(t, asPNG(t, stored.paint(image.NewPaletted(area, palette))), nil, displayP3(t))
	files["PNG with a colour code"] = slices.Insert(asPNG(t, stored.paint(image.NewNRGBA(area))), afterPNGHeader, pngChunk("cICP", []byte{12, 13, 0, 1})...)
	files["JPEG to scale down"] = jpegWith(asJPEG(t, stored.paint(image.NewNRGBA(image.Rect(0, 0, 1700, 48)))), nil, displayP3(t))
	for name, file := range files {
		t.Run(name, func(t *testing.T) { converted.assertShownBy(t, served(t, file)) })
	}
}

func TestTransparencyBecomesWhiteUnderAProfile(t *testing.T) {
	picture := quarters{{}, {A: 127}, redInP3, black}.paint(image.NewNRGBA(image.Rect(0, 0, 64, 32)))
	quarters{white, grey, red, black}.assertShownBy(t, served(t, pngWith(t, asPNG(t, picture), nil, displayP3(t))))
}

func TestLossyWebPReachesWhiteAndBlack(t *testing.T) {
	for name, want := range map[string]quarters{
		"white-lossy.webp":          {white, white, white, white},
		"quarters-lossy.webp":       stored,
		"quarters-lossy-alpha.webp": {white, white, black, grey},
	} {
		t.Run(name, func(t *testing.T) { want.assertShownBy(t, served(t, sample(t, name))) })
	}
}

func TestGreyAndCMYKFollowTheirOwnProfilesOnly(t *testing.T) {
	greys, lighter := quarters{grey, white, black, grey}, color.NRGBA{188, 188, 188, 255}
	greyPicture, inks := greys.paint(image.NewGray(image.Rect(0, 0, 64, 32))), sample(t, "quarters-cmyk.jpg")
	plainInks := quarters{{0, 255, 255, 255}, white, black, grey}
	for name, c := range map[string]struct {
		file []byte
		want quarters
	}{
		"grey":                       {asJPEG(t, greyPicture), greys},
		"grey with a profile":        {jpegWith(asJPEG(t, greyPicture), nil, linearGrey(t)), quarters{lighter, white, black, lighter}},
		"grey PNG with a profile":    {pngWith(t, asPNG(t, greyPicture), nil, linearGrey(t)), quarters{lighter, white, black, lighter}},
		"CMYK":                       {inks, plainInks},
		"CMYK with a profile":        {jpegWith(inks, nil, greyInks(t)), quarters{grey, white, black, {119, 119, 119, 255}}},
		"CMYK with an RGB profile":   {jpegWith(inks, nil, displayP3(t)), plainInks},
		"colour with a grey profile": {inEveryFormat(t, nil, linearGrey(t))["JPEG"], stored},
		"colour with a CMYK profile": {inEveryFormat(t, nil, greyInks(t))["JPEG"], stored},
	} {
		t.Run(name, func(t *testing.T) { c.want.assertShownBy(t, served(t, c.file)) })
	}
}

func TestABrokenProfileLosesNeitherThePhotoNorItsOrientation(t *testing.T) {
	const matrixAt, curvesAt = 0xF8, 0x134
	allBlack := displayP3(t)
	for column := matrixAt; column < curvesAt; column += 20 {
		clear(allBlack[column+8 : column+20])
	}
	for name, profile := range map[string][]byte{
		"empty":                 {},
		"text":                  bytes.Repeat([]byte("not a profile"), 20),
		"cut short":             displayP3(t)[:300],
		"makes all black":       allBlack,
		"panics in the library": bytes.Replace(displayP3(t), []byte("XYZ \x00\x00\x00\x00\x00\x00\x83"), []byte("sf32\x00\x00\x00\x00\x00\x00\x83"), 1),
	} {
		for format, file := range inEveryFormat(t, exifTurned(6), profile) {
			t.Run(format+" "+name, func(t *testing.T) { turnedRight.assertShownBy(t, served(t, file)) })
		}
	}
}

func TestAWrongChecksumOnMetadataDoesNotLoseAPNG(t *testing.T) {
	for _, name := range []string{"iCCP", "eXIf"} {
		chunk := pngChunk(name, []byte("data"))
		chunk[len(chunk)-1]++
		stored.assertShownBy(t, served(t, slices.Insert(inEveryFormat(t, nil, nil)["PNG"], afterPNGHeader, chunk...)))
	}
}
