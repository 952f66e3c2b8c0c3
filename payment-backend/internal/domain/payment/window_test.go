package payment_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/domain/payment"
)

var origins = []string{"https://shop.example"}

func TestPreferencesAreTakenAsPeopleTypeThem(t *testing.T) {
	for _, phone := range []string{
		"010-1234-5678", "01012345678", "+82 10 1234 5678", "+82 (0)10-1234-5678", "0082 10 1234 5678", "010–1234–5678\u200b",
	} {
		clean, err := payment.Preferences{Method: " EASY_PAY", RedirectURL: "https://SHOP.example/done?a=1", Phone: phone, Email: " a@b.example "}.Clean(origins)

		require.NoError(t, err)
		assert.Equal(t, payment.Preferences{Method: payment.EasyPay, RedirectURL: "https://SHOP.example/done?a=1", Phone: "01012345678", Email: "a@b.example"}, clean)
	}
}

func TestBadPreferencesAreRefusedByField(t *testing.T) {
	for _, address := range []string{"https://shop.example.evil.example/", "https://shop.example@evil.example", "http://shop.example", "//shop.example", "javascript:1"} {
		_, err := payment.Preferences{RedirectURL: address}.Clean(origins)
		assert.ErrorContains(t, err, "redirect_url", address)
	}
	_, err := payment.Preferences{Method: "virtual_account", Phone: "call me", Email: "nobody"}.Clean(origins)
	for _, field := range []string{"pay_method", "customer.phone", "customer.email"} {
		assert.ErrorContains(t, err, field)
	}
}

func TestTheOrderNameFitsEveryProvider(t *testing.T) {
	for want, names := range map[string][]string{
		"Bread bag":  {"Bread bag"},
		"1 1 script": {"=1+1 <script>"},
		"Lastcall":   {"🥐"},
		"가나다라마바사아자차 외 2건": {"가나다라마바사아자차카타파하", "b", "c"},
	} {
		var terms payment.Terms
		for _, name := range names {
			terms.Lines = append(terms.Lines, payment.Line{Name: name})
		}
		assert.Equal(t, want, terms.OrderName())
	}
}
