package payout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"lastcall/platform/fault"
)

// Bank is PortOne's name of one.
type Bank string

// Banks are those at which a shop in Korea has its account.
var Banks = []Bank{
	"KOOKMIN", "SHINHAN", "WOORI", "HANA", "IBK", "NONGHYUP", "LOCAL_NONGHYUP", "KAKAO", "TOSS", "K_BANK", "STANDARD_CHARTERED", "CITI", "KDB",
	"SUHYUP", "DAEGU", "BUSAN", "KWANGJU", "JEJU", "JEONBUK", "KYONGNAM", "KFCC", "SHINHYUP", "SAVINGS_BANK", "NFCF", "POST",
}

const maxHolderLength = 60

var accountNumber = regexp.MustCompile(`^\d{8,16}$`)

// ErrWrongHolder refuses an account that is in another name.
var ErrWrongHolder = fault.Invalid("holder", "is not the name that the bank has for this account")

// BankAccount is where a store is paid. It is masked when it is printed.
type BankAccount struct {
	Bank   Bank
	Number string
	Holder string
}

// Parse takes an account as it is copied from a bankbook or a bank's app.
func Parse(typed BankAccount) (BankAccount, error) {
	account := BankAccount{
		Bank:   Bank(strings.ToUpper(without(string(typed.Bank), unicode.White_Space))),
		Number: strings.ReplaceAll(without(typed.Number, unicode.White_Space, unicode.Pd), ".", ""),
		Holder: strings.Join(strings.Fields(without(typed.Holder)), " "),
	}
	var bad fault.Fields
	if !slices.Contains(Banks, account.Bank) {
		bad.Add("bank", "must be one of %v", Banks)
	}
	if !accountNumber.MatchString(account.Number) {
		bad.Add("number", "must be an account number of 8 to 16 digits")
	}
	switch {
	case account.Holder == "":
		bad.Add("holder", "must not be empty")
	case strings.ContainsFunc(account.Holder, unicode.IsControl):
		bad.Add("holder", "must be one line, without control characters")
	case utf8.RuneCountInString(account.Holder) > maxHolderLength:
		bad.Add("holder", "must have at most %d characters", maxHolderLength)
	}
	return account, bad.Err()
}

// without also drops invisible marks, and narrows full-width characters.
func without(typed string, dropped ...*unicode.RangeTable) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) || unicode.In(r, dropped...) {
			return -1
		}
		return r
	}, norm.NFKC.String(typed))
}

// InBanksSpelling returns the account with the bank's name of its holder, if that differs only in spacing and letter case.
// An empty name is a bank that has not said.
func (a BankAccount) InBanksSpelling(name string) (BankAccount, error) {
	if name != "" && !strings.EqualFold(without(name, unicode.White_Space), without(a.Holder, unicode.White_Space)) {
		return a, ErrWrongHolder
	}
	a.Holder = cmp.Or(name, a.Holder)
	return a, nil
}

// Same reports whether money for either goes to the same place.
func (a BankAccount) Same(other BankAccount) bool {
	return a.Bank == other.Bank && a.Number == other.Number
}

// Masked shows the number's last four digits, and the holder's first character.
func (a BankAccount) Masked() BankAccount {
	hidden, holder := max(0, len(a.Number)-4), []rune(a.Holder)
	a.Number = strings.Repeat("*", hidden) + a.Number[hidden:]
	if len(holder) > 0 {
		a.Holder = string(holder[0]) + strings.Repeat("*", len(holder)-1)
	}
	return a
}

func (a BankAccount) String() string { return string(a.Bank) + " " + a.Masked().Number }
