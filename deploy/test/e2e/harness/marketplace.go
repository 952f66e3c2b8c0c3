package harness

import (
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

// Korea is the zone of the books' weeks and months.
var Korea = time.FixedZone("KST", 9*60*60)

// OpenMarketplace saves a new PortOne account as the marketplace's own. That cannot be undone, so the stack is not lent out again.
func (w *IsolatedWorld) OpenMarketplace() api.Merchant {
	w.t.Helper()
	merchant := Must(w.NewMerchant(w.ctx))(w.t)
	require.NoError(w.t, w.Operator.SetMarketplaceAccount(w.ctx, merchant))
	w.RememberMarketplace(merchant)
	return merchant
}

// RememberMarketplace tells the harness of such an account that the test has saved by itself.
func (w *IsolatedWorld) RememberMarketplace(merchant api.Merchant) {
	w.Spoil()
	w.marketplace = append(w.marketplace, merchant)
}

// OpenShopOnMarketplace is OpenShop with a payout account, and no PortOne account of its own.
func (w *IsolatedWorld) OpenShopOnMarketplace() *Shop {
	w.t.Helper()
	owner := Stranger(api.Seller)
	return w.addShop(Must(w.Client.OpenShopOnMarketplace(w.ctx, owner, w.StoreDetails()))(w.t), owner)
}

// PassToMonday moves business time to the next Monday in Korea, at the same time of day, so the shops that are open now are open then.
func (w *IsolatedWorld) PassToMonday() {
	w.t.Helper()
	days := 7 - (int(w.Time().In(Korea).Weekday())+6)%7
	w.Pass(time.Duration(days) * 24 * time.Hour)
}

// AwaitStatements returns the shop's, newest first, once they have these statuses.
func (s *Shop) AwaitStatements(statuses ...string) (statements []api.Statement) {
	s.w.t.Helper()
	Eventually(s.w.t, func(t *assert.CollectT) {
		statements = Must(s.Statements(s.w.ctx, s.ID))(t)
		var found []string
		for _, statement := range statements {
			found = append(found, statement.Status)
		}
		assert.Equal(t, statuses, found, "%+v", statements)
	})
	return statements
}
