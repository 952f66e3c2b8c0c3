package merchants_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/payment-backend/internal/domain/provider"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/fixture/apptest"
)

func TestTheGatewayIsLearntOnlyFromTheSavedChannel(t *testing.T) {
	account := f.Account()
	account.Provider = "KCP_V2"
	for _, c := range []struct {
		channelKey, provider string
		writes               int
	}{
		{account.ChannelKey, "NICE_V2", 1},
		{account.ChannelKey, "KCP_V2", 0},
		{account.ChannelKey, "PAYPAL_V2", 0},
		{"another-key", "NICE_V2", 0},
		{"", "", 0},
	} {
		r, seen := apptest.New(t, f.Open()), f.Charged(0)
		seen.ChannelKey, seen.Provider = c.channelKey, c.provider
		r.ExpectFetch(seen, nil)
		r.Merchants.EXPECT().SetProvider(apptest.Any, account, provider.Name(c.provider)).Times(c.writes)

		_, err := r.Lookup.Fetch(t.Context(), account, f.PaymentID)

		assert.NoError(t, err)
	}
}
