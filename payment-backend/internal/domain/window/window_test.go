package window_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/payment-backend/internal/domain/window"
	f "lastcall/payment-backend/internal/fixture"
)

var origins = []string{"https://shop.example"}

func TestPreferencesAreTakenAsPeopleTypeThem(t *testing.T) {
	for _, phone := range []string{
		"010-1234-5678", "01012345678", "+82 10 1234 5678", "+82 (0)10-1234-5678", "0082 10 1234 5678", "010–1234–5678\u200b",
	} {
		clean, err := window.Preferences{Method: " EASY_PAY", RedirectURL: "https://SHOP.example/done?a=1", Phone: phone, Email: " a@b.example "}.Clean(origins)

		require.NoError(t, err)
		assert.Equal(t, window.Preferences{Method: provider.EasyPay, RedirectURL: "https://SHOP.example/done?a=1", Phone: "01012345678", Email: "a@b.example"}, clean)
	}
}

func TestBadPreferencesAreRefusedByField(t *testing.T) {
	for _, address := range []string{"https://shop.example.evil.example/", "https://shop.example@evil.example", "http://shop.example", "//shop.example", "javascript:1"} {
		_, err := window.Preferences{RedirectURL: address}.Clean(origins)
		assert.ErrorContains(t, err, "redirect_url", address)
	}
	_, err := window.Preferences{Method: "virtual_account", Phone: "call me", Email: "nobody"}.Clean(origins)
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
		assert.Equal(t, want, window.OrderName(terms.Lines...))
	}
}

func TestAWalletImpliesEasyPayAndAnAppSchemeMustBeAnApps(t *testing.T) {
	for _, scheme := range []string{"myapp", "my-app://", "com.example.app://paid"} {
		clean, err := window.Preferences{Wallet: " kakaopay", AppScheme: scheme + " ", Name: "\u200b "}.Clean(origins)
		require.NoError(t, err)
		assert.Equal(t, window.Preferences{Method: provider.EasyPay, Wallet: provider.KakaoPay, AppScheme: scheme}, clean)
	}
	for _, scheme := range []string{"HTTPS://shop.example", "javascript:1", "javascript://%0a1", "my app", "://"} {
		_, err := window.Preferences{AppScheme: scheme}.Clean(origins)
		assert.ErrorContains(t, err, "app_scheme", scheme)
	}
	for _, bad := range []window.Preferences{{Wallet: "CASH"}, {Method: provider.Card, Wallet: provider.Payco}} {
		_, err := bad.Clean(origins)
		assert.ErrorContains(t, err, "easy_pay_provider", bad)
	}
}

func TestANameIsCutBetweenCharacters(t *testing.T) {
	long := "A" + strings.Repeat("가", 49)
	for gateway, syllables := range map[provider.Name]int{provider.Unknown: 9, "NICE_V2": 9, "KSNET": 16, "KCP_V2": 29, "KAKAOPAY": 49} {
		request, err := window.Fit(window.Preferences{Name: long}, gateway, f.Total)

		require.NoError(t, err)
		assert.Equal(t, "A"+strings.Repeat("가", syllables), request.Name, gateway)
	}
}

func TestOnlyASmallAmountGetsItsBypass(t *testing.T) {
	buyer := window.Preferences{Name: "A", Phone: "01012345678", Email: "a@b.example"}
	for amount, want := range map[money.KRW][]provider.Extra{999: {provider.InicisSmallAmount}, 1000: {}} {
		request, err := window.Fit(buyer, "INICIS_V2", amount)

		require.NoError(t, err)
		assert.Equal(t, want, request.Extras)
	}
}

func TestAnAmountBelowTheGatewaysMinimumIsRefused(t *testing.T) {
	_, err := window.Fit(window.Preferences{}, "NAVERPAY", 99)
	assert.ErrorContains(t, err, "order_id")
	_, err = window.Fit(window.Preferences{}, "NAVERPAY", 100)
	assert.NoError(t, err)
}

func TestACustomersKeyIsSteadyAtOneStoreAndDiffersAtAnother(t *testing.T) {
	key := window.CustomerKey(f.CustomerID, f.StoreID)

	assert.Regexp(t, `^[0-9a-z]{20}$`, key)
	assert.Equal(t, key, window.CustomerKey(f.CustomerID, f.StoreID))
	assert.NotEqual(t, key, window.CustomerKey(f.CustomerID, f.OrderID))
	assert.NotEqual(t, key, window.CustomerKey(f.SellerID, f.StoreID))
}

func TestOnlyARefundOfEverythingChangesTheOutcome(t *testing.T) {
	assert.Equal(t, window.Paid, window.OutcomeOf(f.Owing(f.Unit), false))
	assert.Equal(t, window.RefundDue, window.OutcomeOf(f.Owing(f.Total), false))
}
