package sandbox_test

import (
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func buyer(changes object) object {
	customer := object{"fullName": "김손님", "phoneNumber": "01012345678", "email": "a@example.com", "customerId": "customer1"}
	maps.Copy(customer, changes)
	return object{"customer": customer}
}

func wallet(name string, more ...object) object {
	request := object{"payMethod": "EASY_PAY", "easyPay": object{"easyPayProvider": name}}
	for _, changes := range more {
		maps.Copy(request, changes)
	}
	return request
}

func bypass(gateway string, fields object) object { return object{"bypass": object{gateway: fields}} }

func TestEachGatewayRefusesWhatItsGuideRefuses(t *testing.T) {
	r := newRig(t)
	small, korean := object{"totalAmount": 999}, func(n int) string { return strings.Repeat("가", n) }
	below1000 := object{"acceptmethod": []string{"below1000"}, "P_RESERVED": []string{"below1000=Y"}}
	goods := bypass("naverpay", object{"productItems": []object{{"categoryType": "PRODUCT", "categoryId": "GENERAL", "uid": "1", "name": "Bread", "count": 1}}})
	direct := bypass("ksnet", object{"easyPayDirect": true})
	through := func(name, method string) object {
		return object{"payMethod": "EASY_PAY", "easyPay": object{"easyPayProvider": name, "availablePayMethods": []string{method}}}
	}

	for _, c := range []struct {
		gateway string
		request object
		// refused is the field that the refusal names, if there is one.
		refused string
	}{
		{"TOSSPAYMENTS", object{"customer": nil, "paymentId": "pay-ment_1", "orderName": korean(100)}, ""},
		{"TOSSPAYMENTS", wallet("LGPAY"), ""},
		{"TOSSPAYMENTS", wallet(""), "easyPayProvider"},
		{"TOSSPAYMENTS", wallet("SKPAY"), "easyPayProvider"},
		{"TOSSPAYMENTS", object{"paymentId": "short"}, "paymentId"},
		{"TOSSPAYMENTS", object{"orderName": korean(101)}, "orderName"},
		{"TOSSPAYMENTS", buyer(object{"email": strings.Repeat("a", 96) + "@b.co"}), "email"},
		{"INICIS_V2", buyer(object{"fullName": korean(10)}), ""},
		{"INICIS_V2", buyer(object{"fullName": korean(11)}), "fullName"},
		{"INICIS_V2", buyer(object{"fullName": " "}), "fullName"},
		{"INICIS_V2", buyer(object{"phoneNumber": ""}), "phoneNumber"},
		{"INICIS_V2", buyer(object{"email": ""}), "email"},
		{"INICIS_V2", small, "totalAmount"},
		{"INICIS_V2", wallet("PAYCO", small, bypass("inicis_v2", below1000)), ""},
		{"INICIS_V2", wallet("PAYCO", small, bypass("inicis_v2", object{"acceptmethod": []string{"below1000"}})), "totalAmount"},
		{"WELCOME", wallet("LPAY", small, bypass("inicis_v2", below1000)), "totalAmount"},
		{"WELCOME", wallet("LPAY", small, bypass("welcome", below1000)), ""},
		{"KCP_V2", buyer(object{"fullName": korean(30)}), ""},
		{"KCP_V2", buyer(object{"fullName": korean(31)}), "fullName"},
		{"KCP_V2", object{"paymentId": "payment-1"}, "paymentId"},
		{"KCP_V2", wallet(""), "easyPayProvider"},
		{"NICE_V2", object{"orderName": "1+1"}, "orderName"},
		{"NICE_V2", wallet("TOSSPAY"), "availablePayMethods"},
		{"NICE_V2", through("TOSSPAY", "CHARGE"), ""},
		{"NICE_V2", through("NAVERPAY", "CARD"), ""},
		{"NICE_V2", through("NAVERPAY", "CHARGE"), "cashReceiptType"},
		{"KSNET", object{"orderName": korean(25)}, ""},
		{"KSNET", object{"orderName": korean(26)}, "orderName"},
		{"KSNET", object{"payMethod": "GIFT_CERTIFICATE"}, "payMethod"},
		{"KSNET", buyer(object{"fullName": ""}), "fullName"},
		{"KSNET", wallet("SSGPAY"), ""},
		{"KSNET", wallet("KAKAOPAY"), "easyPayDirect"},
		{"KSNET", wallet("KAKAOPAY", direct), "storeDetails"},
		{"KSNET", wallet("KAKAOPAY", direct, object{"storeDetails": object{"businessName": "Bakery"}}), ""},
		{"SMARTRO_V2", buyer(object{"customerId": ""}), ""},
		{"SMARTRO_V2", wallet("PINPAY", buyer(object{"customerId": ""})), "customerId"},
		{"SMARTRO_V2", buyer(object{"phoneNumber": ""}), "phoneNumber"},
		{"KPN", wallet("SAMSUNGPAY"), ""},
		{"KPN", wallet("NAVERPAY"), "easyPayProvider"},
		{"GALAXIA", wallet("MONEYTREE"), ""},
		{"GALAXIA", buyer(object{"customerId": ""}), "customerId"},
		{"GALAXIA", buyer(object{"customerId": strings.Repeat("a", 21)}), "customerId"},
		{"KAKAOPAY", wallet("PAYCO"), ""},
		{"KAKAOPAY", nil, "payMethod"},
		{"TOSSPAY_V2", wallet(""), ""},
		{"TOSSPAY_V2", wallet("", object{"orderName": "Bread, cake"}), "orderName"},
		{"NAVERPAY", wallet("", goods, object{"totalAmount": 100}), ""},
		{"NAVERPAY", wallet("", goods, object{"totalAmount": 99}), "totalAmount"},
		{"NAVERPAY", wallet(""), "productItems"},
		{"NAVERPAY", wallet("", bypass("naverpay", object{"productItems": []object{{"name": "Bread"}}})), "productItems"},
	} {
		s, changes := r.newShopAt(c.gateway), buyer(nil)
		maps.Copy(changes, c.request)
		request := s.request("payment1", changes)

		opened := r.control(http.MethodPost, "/open-window", request)
		got := s.attempt("", object{"portone": request})

		stored := s.get(request["paymentId"].(string))
		if c.refused == "" {
			assert.Empty(t, opened, c)
			require.Equal(t, http.StatusOK, got.status, "%v: %s", c, got.raw)
			assert.Equal(t, c.gateway, at(stored.body, "channel", "pgProvider"))
			continue
		}
		assert.Equal(t, http.StatusBadRequest, got.status, c)
		assert.Contains(t, got.raw, c.refused, c)
		assert.Equal(t, object{"code": "INVALID_REQUEST", "message": got.body["detail"]}, opened, c)
		assert.Equal(t, http.StatusNotFound, stored.status, c)
	}
}

func TestAMerchantNamesItsGatewayOnlyIfItWasGivenOne(t *testing.T) {
	r := newRig(t)

	named := r.control(http.MethodPost, "/merchants", object{"pg_provider": " kcp_v2"})
	assert.Equal(t, "KCP_V2", named["pg_provider"])
	r.restart()
	assert.Equal(t, "KCP_V2", r.control(http.MethodPost, "/merchants/"+named["portone_store_id"].(string)+"/reissue-secret", nil)["pg_provider"])
	assert.NotContains(t, r.control(http.MethodPost, "/merchants", nil), "pg_provider")
	assert.Equal(t, http.StatusBadRequest, r.send(http.MethodPost, "/sandbox/merchants", object{"pg_provider": "KCP"}).status)
}

func TestAMerchantFromAnOlderJournalTakesEveryMethod(t *testing.T) {
	r := newRig(t)
	r.stop()
	const line = `{"key":"store-1","value":{"portone_store_id":"store-1","channel_key":"key-1","api_secret":"secret-1",` +
		`"webhook_secret":"whsec_c2VjcmV0","id":"merchant-1","test_channel":false,"revoked":false}}`
	require.NoError(t, os.WriteFile(filepath.Join(r.dir, "merchants.jsonl"), []byte(line+"\n"), 0o600))
	r.start()
	s := &shop{rig: r, storeID: "store-1", channelKey: "key-1", secret: "secret-1"}

	s.pay("payment1", object{"portone": s.request("payment1", object{"payMethod": "EASY_PAY"})})

	assert.Equal(t, "TOSSPAYMENTS", at(s.get("payment1").body, "channel", "pgProvider"))
	assert.Equal(t, http.StatusBadRequest, s.attempt("payment-2", nil).status)
}

func TestSomeGatewaysLimitPartialRefunds(t *testing.T) {
	r, part := newRig(t), object{"amount": 10}
	for gateway, method := range map[string]string{"KSNET": "MOBILE", "TOSSPAYMENTS": "GIFT_CERTIFICATE"} {
		s := r.newShopAt(gateway)
		s.pay("", object{"portone": s.request("payment1", object{"payMethod": method, "customer": object{"fullName": "A"}})})
		assertError(t, http.StatusBadGateway, "PG_PROVIDER", s.cancel("payment1", part))
		assert.Equal(t, http.StatusOK, s.cancel("payment1", nil).status)
	}

	s := r.newShopAt("KSNET")
	s.pay("", object{"portone": s.request("payment2", buyer(nil))})
	for range 9 {
		assert.Equal(t, http.StatusOK, s.cancel("payment2", part).status)
	}
	assertError(t, http.StatusBadGateway, "PG_PROVIDER", s.cancel("payment2", part))
}
