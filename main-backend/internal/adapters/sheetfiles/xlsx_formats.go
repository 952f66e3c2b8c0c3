package sheetfiles

import (
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"

	"lastcall/platform/convert"
)

// The number formats in which cells are read. Nothing is rounded away, and a date has its year first.
const (
	asPercentage = "0.0000%"
	asTime       = "h:mm:ss"
	asHours      = "[h]:mm:ss" // Excel gives 24:00 such a format.
	asDate       = "yyyy-mm-dd"
	// unformatted is the id of no format, so that the library gives the number as it is.
	unformatted = -1
)

var (
	// literal is the part of a format that says nothing about the number: quoted text, an escaped character, a colour or a locale.
	literal = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]hH][^\]]*\]`)
	// digitMask shows a code's leading zeros, or a phone number's.
	digitMask = regexp.MustCompile(`^0[0\\-]{1,20}$`)
)

// usePlainFormats replaces the workbook's number formats. Theirs would round 29.6% to 30%, and write a date in the order of the sender's country.
func usePlainFormats(book *excelize.File) error {
	styles := book.Styles
	if styles == nil || styles.CellXfs == nil {
		return nil
	}
	custom := map[int]string{}
	if styles.NumFmts != nil {
		for _, format := range styles.NumFmts.NumFmt {
			custom[format.NumFmtID] = format.FormatCode
		}
	}
	ids := map[string]int{"": unformatted}
	plain := map[int]int{}
	for _, format := range []string{asPercentage, asTime, asHours, asDate} {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
		if err != nil {
			return err
		}
		ids[format] = convert.OrZero(styles.CellXfs.Xf[style].NumFmtID)
		plain[ids[format]] = ids[format]
	}
	for id, format := range custom {
		if plain[id] = id; !digitMask.MatchString(format) {
			plain[id] = ids[plainOfCustom(format)]
		}
	}
	for i, style := range styles.CellXfs.Xf {
		id := convert.OrZero(style.NumFmtID)
		replacement, isCustom := plain[id]
		if !isCustom {
			replacement = ids[plainOfBuiltIn(id)]
		}
		styles.CellXfs.Xf[i].NumFmtID = &replacement
	}
	return nil
}

func plainOfCustom(format string) string {
	switch format = strings.ToLower(literal.ReplaceAllString(format, "")); {
	case strings.Contains(format, "%"):
		return asPercentage
	case strings.ContainsAny(format, "yd"):
		return asDate
	case strings.Contains(format, "[h"):
		return asHours
	case strings.Contains(format, "h"):
		return asTime
	}
	return ""
}

// plainOfBuiltIn knows the ids of ECMA-376, with those of its Korean edition.
func plainOfBuiltIn(id int) string {
	switch {
	case id == 9 || id == 10:
		return asPercentage
	case id == 46:
		return asHours
	case id >= 18 && id <= 21, id == 32 || id == 33:
		return asTime
	case id >= 14 && id <= 22, id >= 27 && id <= 36, id >= 50 && id <= 58:
		return asDate
	}
	return ""
}
