package sheet

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/account"
)

var (
	// wholeNumber is matched without spaces. CP949 has the won sign in the place of the backslash. 9.900 may mean either number, and is left out.
	wholeNumber = regexp.MustCompile(`(?i)^(?:[₩\\]|krw)?(-?(?:\d{1,9}|[1-9]\d{0,2}(?:,\d{3}){1,2}))(?:[.,]00?)?(?:원|₩|krw|won|개|분|min)?$`)
	percentage  = regexp.MustCompile(`^(\d{1,3})(?:[.,]0*)?%?$`)
	degrees     = regexp.MustCompile(`^-?\d{1,3}(?:[.,]\d+)?$`)
	scientific  = regexp.MustCompile(`^\d(?:[.,]\d+)?[eE]\+\d+$`)
)

// tight drops spaces, and narrows full-width characters.
func tight(typed string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(norm.NFKC.String(typed)), ""), "−", "-")
}

func readNumber(typed string) (int, *Flaw) {
	return numberIn(wholeNumber, typed, &Flaw{NotANumber, "must be a whole number, such as 9900 or 9,900"})
}

func readPercentage(typed string) (int, *Flaw) {
	return numberIn(percentage, typed, &Flaw{NotAPercentage, "must be a whole percentage; write 30% or 30, and not 0.3"})
}

func numberIn(form *regexp.Regexp, typed string, otherwise *Flaw) (int, *Flaw) {
	groups := form.FindStringSubmatch(tight(typed))
	if groups == nil {
		return 0, otherwise
	}
	number, _ := strconv.Atoi(strings.ReplaceAll(groups[1], ",", "")) // The form has at most nine digits.
	return number, nil
}

// CheckCode refuses a code that a spreadsheet has taken for a number, and rounded.
func CheckCode(typed string) *Flaw {
	if scientific.MatchString(typed) {
		return flawLostDigits
	}
	return nil
}

// valueCell leaves the value alone if it cannot be read.
func valueCell[D, V any](of func(*D) *V, show func(V, account.Language) string, read func(string) (V, *Flaw)) cell[D] {
	return cell[D]{
		show: func(d *D, language account.Language) string { return show(*of(d), language) },
		read: func(d *D, typed string) *Flaw {
			value, flaw := read(typed)
			if flaw == nil {
				*of(d) = value
			}
			return flaw
		},
	}
}

func asItIs[T ~string](value T, _ account.Language) string { return string(value) }

// textCell makes plain spaces of the no-break ones that come with text from a web page.
func textCell[D any, T ~string](of func(*D) *T) cell[D] {
	return valueCell(of, asItIs, func(typed string) (T, *Flaw) { return T(strings.ReplaceAll(typed, "\u00a0", " ")), nil })
}

func codeCell[D any](of func(*D) *string) cell[D] {
	return valueCell(of, asItIs, func(typed string) (string, *Flaw) { return typed, CheckCode(typed) })
}

func numberCell[D any, N ~int | ~int64](of func(*D) *N, read func(string) (int, *Flaw)) cell[D] {
	c := valueCell(of, func(number N, _ account.Language) string { return strconv.Itoa(int(number)) }, func(typed string) (N, *Flaw) {
		number, flaw := read(typed)
		return N(number), flaw
	})
	c.numeric = true
	return c
}

// optionalNumberCell writes nil as the word absent.
func optionalNumberCell[D any](of func(*D) **int, absent word) cell[D] {
	c := valueCell(of, func(number *int, language account.Language) string {
		if number == nil {
			return absent.in(language)
		}
		return strconv.Itoa(*number)
	}, func(typed string) (*int, *Flaw) {
		number, flaw := readNumber(typed)
		if flaw != nil && absent.is(typed) {
			return nil, nil
		}
		return &number, flaw
	})
	c.numeric = true
	return c
}

// degreesCell is exported as text, since a spreadsheet would round the number.
func degreesCell[D any](of func(*D) *float64) cell[D] {
	return valueCell(of, func(value float64, _ account.Language) string { return strconv.FormatFloat(value, 'f', -1, 64) }, func(typed string) (float64, *Flaw) {
		value, err := strconv.ParseFloat(strings.Replace(tight(typed), ",", ".", 1), 64)
		if err != nil || !degrees.MatchString(tight(typed)) {
			return 0, &Flaw{NotANumber, "must be degrees, such as 37.556"}
		}
		return value, nil
	})
}

func yesOrNoCell[D any](of func(*D) *bool, yes, no word) cell[D] {
	return valueCell(of, func(value bool, language account.Language) string {
		if value {
			return yes.in(language)
		}
		return no.in(language)
	}, func(typed string) (bool, *Flaw) {
		if value := yes.is(typed); value || no.is(typed) {
			return value, nil
		}
		return false, &Flaw{NotYesOrNo, "must be yes (예) or no (아니요)"}
	})
}

func choiceCell[D any, T ~string](of func(*D) *T, v vocabulary[T]) cell[D] {
	return valueCell(of, func(option T, language account.Language) string { return v.show(language, option) }, v.read)
}
