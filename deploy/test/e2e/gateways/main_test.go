// Package gateways tests that each of PortOne's gateways takes the checkout. The sandbox's own rules are the judge.
package gateways

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestMain(m *testing.M) { h.Main(m) }

var everyGateway = []string{
	"TOSSPAYMENTS", "INICIS_V2", "KCP_V2", "NICE_V2", "KSNET", "SMARTRO_V2", "KPN", "WELCOME", "GALAXIA", "KAKAOPAY", "TOSSPAY_V2", "NAVERPAY",
}

// buyer's name is longer than most gateways take.
var buyer = api.Buyer{Name: "가나다라마바사아자차카타파하 가나다라마바사아자차카타파하 가나다라마바사아자차카타파하", Phone: "+82 10-1234-5678", Email: "buyer@example.com"}

func pricedAt(won int64) api.Product {
	product := h.Bread(100)
	product.Name, product.ListPrice, product.DiscountPercent = `[1+1] 50% 빵, 케이크 & 쿠키 \ 오늘의 남은 것 모두`, 2*won, 50
	return product
}

func refusedFields(t *testing.T, err error) (fields []string) {
	t.Helper()
	h.Refused(t, err, http.StatusUnprocessableEntity, "invalid_input")
	var problem *api.Problem
	require.ErrorAs(t, err, &problem)
	for _, bad := range problem.Errors {
		assert.NotEmpty(t, bad.Message)
		fields = append(fields, bad.Field)
	}
	return fields
}
