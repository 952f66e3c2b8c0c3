// Package window decides what PortOne's payment window is opened with.
package window

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/platform/fault"
)

// These are the strictest limits among the gateways.
const (
	maxOrderNameBytes = 40
	customerKeyBytes  = 10
)

// Request is the customer's preferences in a form that the store's gateway takes.
type Request struct {
	Preferences
	// WalletByCard has the wallet charge a card.
	WalletByCard bool
	Extras       []provider.Extra
}

// Fit takes clean preferences. It corrects what it can, and refuses what the gateway would. For an unknown gateway it refuses nothing.
func Fit(p Preferences, gateway provider.Name, amount money.KRW) (Request, error) {
	rules := gateway.Rules()
	if p.Method == "" {
		p.Method = rules.Methods[0]
	}
	if gateway.Known() {
		if err := p.check(rules, amount); err != nil {
			return Request{}, err
		}
		if len(rules.Wallets) == 0 {
			p.Wallet = ""
		}
	}
	p.Name = cutName(p.Name, rules)
	needless := func(extra provider.Extra) bool {
		switch extra {
		case provider.InicisSmallAmount, provider.WelcomeSmallAmount:
			return amount >= provider.SmallAmount
		case provider.KSNETWallets:
			return p.Method != provider.Card
		case provider.NaverPayGoods:
			return p.Method != provider.EasyPay
		}
		return false
	}
	return Request{
		Preferences: p, WalletByCard: slices.Contains(rules.CardWallets, p.Wallet), Extras: slices.DeleteFunc(slices.Clone(rules.Extras), needless),
	}, nil
}

func (p Preferences) check(rules provider.Rules, amount money.KRW) error {
	var bad fault.Fields
	if !slices.Contains(rules.Methods, p.Method) {
		bad.Add("pay_method", "must be %s at this store", provider.List(rules.Methods))
	}
	if p.Method == provider.EasyPay && len(rules.Wallets) > 0 && !slices.Contains(rules.Wallets, p.Wallet) {
		bad.Add("easy_pay_provider", "must be one of %s at this store", provider.List(rules.Wallets))
	}
	given := map[provider.Field]string{provider.CustomerName: p.Name, provider.CustomerPhone: p.Phone, provider.CustomerEmail: p.Email}
	for _, field := range rules.Customer {
		if given[field] == "" {
			bad.Add("customer."+string(field), "is required at this store")
		}
	}
	if limit := rules.EmailCharacters; limit > 0 && utf8.RuneCountInString(p.Email) > limit {
		bad.Add("customer.email", "must be at most %d characters", limit)
	}
	if amount < rules.Minimum {
		bad.Add("order_id", "must be an order of at least %d won at this store", rules.Minimum)
	}
	return bad.Err()
}

func cutName(name string, rules provider.Rules) string {
	if letters := []rune(name); rules.NameCharacters > 0 && len(letters) > rules.NameCharacters {
		name = string(letters[:rules.NameCharacters])
	}
	if rules.NameBytes > 0 {
		name = cutToBytes(name, rules.NameBytes)
	}
	return strings.TrimSpace(name)
}

func cutToBytes(text string, limit int) string {
	return strings.ToValidUTF8(text[:min(len(text), limit)], "")
}

// CustomerKey is how a gateway knows a customer again: 20 letters and digits, which differ from store to store.
func CustomerKey(customerID, storeID uuid.UUID) string {
	sum := sha256.Sum256(slices.Concat(customerID[:], storeID[:]))
	return hex.EncodeToString(sum[:customerKeyBytes])
}

// OrderName names the lines in a way that every gateway takes: short, and without punctuation.
func OrderName(lines ...payment.Line) string {
	var name, others string
	if len(lines) > 0 {
		name = strings.Join(strings.FieldsFunc(lines[0].Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
	}
	if name == "" {
		name = "Lastcall"
	}
	if len(lines) > 1 {
		others = fmt.Sprintf(" 외 %d건", len(lines)-1)
	}
	return strings.TrimSpace(cutToBytes(name, maxOrderNameBytes-len(others))) + others
}
