package sheet

import (
	"fmt"
	"regexp"
	"strings"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/calendar"
)

var (
	// Korean numbers start with 0, but for those such as 1588-1234.
	phoneWithoutZero = regexp.MustCompile(`^[2-9]\d{7,10}$`)
	// Korean postal codes have five digits, and Seoul's start with 0. A spreadsheet takes them for numbers.
	postalCodeAsNumber = regexp.MustCompile(`^([1-9]\d?)[,.]?(\d{3})$`)
	// afterDate is what a spreadsheet's formats add: midnight, or the weekday.
	afterDate = regexp.MustCompile(`([ T]0?0:00(:00)?|\s*[월화수목금토일]요일|\s*\([월화수목금토일]\))$`)
)

func readPhone(typed string) (string, *Flaw) {
	const localNumberDigits = 8
	switch {
	case !phoneWithoutZero.MatchString(typed):
		return typed, CheckCode(typed)
	case len(typed) == localNumberDigits: // 25550100 is 02-555-0100, or 2555-0100 without its area code.
		return "", &Flaw{LostZeros, "lacks its area code or its first 0; write it with hyphens, such as 02-555-0100"}
	}
	return "0" + typed, nil
}

func readPostalCode(typed string) (string, *Flaw) {
	if groups := postalCodeAsNumber.FindStringSubmatch(tight(typed)); groups != nil {
		return fmt.Sprintf("%02s%s", groups[1], groups[2]), nil
	}
	return typed, nil
}

func showDates(dates []calendar.Date, _ account.Language) string {
	cells := make([]string, len(dates))
	for i, date := range dates {
		cells[i] = string(date)
	}
	return strings.Join(cells, ", ")
}

func readDates(typed string) (dates []calendar.Date, _ *Flaw) {
	if none.is(typed) {
		return nil, nil
	}
	for _, item := range split(typed, ",;\n") {
		date, err := calendar.ParseDate(afterDate.ReplaceAllString(item, ""))
		if err != nil {
			return nil, &Flaw{Invalid, err.Error() + ", with the year first"}
		}
		dates = append(dates, date)
	}
	return dates, nil
}
