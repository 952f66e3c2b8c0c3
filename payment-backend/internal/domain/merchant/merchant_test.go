package merchant_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/fixture"
	"lastcall/platform/fault"
)

func TestPastedValuesLoseTheBlanksRoundThem(t *testing.T) {
	account, err := merchant.Parse(fixture.StoreID, merchant.Form{
		PortOneStoreID: " store-1\n", ChannelKey: "\tchannel-key-1", APISecret: "\u200bapi-secret-1\u00a0", WebhookSecret: " whsec_c2VjcmV0\r\n",
	})

	require.NoError(t, err)
	account.Revision = 1
	assert.Equal(t, fixture.Account(), account)
}

func TestEveryBadFieldIsNamedAndNoneRepeated(t *testing.T) {
	_, err := merchant.Parse(fixture.StoreID, merchant.Form{ChannelKey: "채널", APISecret: "two\nlines", WebhookSecret: "whsec_not*base64"})

	var refusal *fault.Error
	require.ErrorAs(t, err, &refusal)
	assert.Len(t, refusal.Fields, 4)
	assert.NotContains(t, err.Error(), "lines")
	assert.NotContains(t, err.Error(), "not*base64")
}

func TestSecretsDoNotPrint(t *testing.T) {
	account := fixture.Account()
	encoded, err := json.Marshal(account)
	require.NoError(t, err)

	assert.NotContains(t, fmt.Sprintf("%v %+v %#v %s", account, account, account, encoded), account.APISecret.Reveal())
}
