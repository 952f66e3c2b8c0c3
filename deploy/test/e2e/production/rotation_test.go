package production

import (
	"crypto/rand"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// keys are one generation of a service's secrets, by the names of their settings.
type keys = devstack.Settings

// The three rounds are those of docs/deployment.md. Each is a rolling restart of both services.
func TestRollingRestartsRotateEveryKeyAndFailNoRequest(t *testing.T) {
	w, ctx := h.InTurn(t, replicas), t.Context()
	common := devstack.ParseSettings(strings.Fields(w.Subcommand(devstack.MainBackend, "secrets", "new-token-key", "next").Stdout))
	common["INTERNAL_TOKENS"] = rand.Text() + rand.Text()
	old, next := map[devstack.Service]keys{}, map[devstack.Service]keys{}
	for _, service := range devstack.Services {
		old[service], next[service] = devstack.ParseSettings(w.Command(service).Env), maps.Clone(common)
		next[service]["ENCRYPTION_KEYS"] = devstack.NewEncryptionKey("next")
	}
	shop, early := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(100))
	boughtEarly := early.Buy(bread, 1)
	buyers := startLoad(t, w.World, bread, 3)

	for _, service := range devstack.Services {
		w.Roll(service, devstack.UsingKeys(old[service], next[service]))
	}
	buyers.awaitRound(t)

	for _, service := range devstack.Services {
		w.Roll(service, devstack.UsingKeys(next[service], old[service]))
		assert.Regexp(t, `"reencrypted": [1-9]`, w.Subcommand(service, "secrets", "reencrypt").Stdout)
	}
	buyers.awaitRound(t)
	early.Reload(boughtEarly) // Its token has the old signature.
	shop.SignInAgain()

	for _, service := range devstack.Services {
		w.Roll(service, devstack.UsingKeys(next[service]))
		assert.JSONEq(t, `{"reencrypted": 0}`, w.Subcommand(service, "secrets", "reencrypt").Stdout)
	}
	buyers.awaitRound(t)
	buyers.stop()
	require.NoError(t, buyers.failures())
	t.Logf("%d requests, of which none failed", buyers.requests.Load())

	h.Refused(t, h.ErrorOf(early.Me(ctx)), http.StatusUnauthorized, "")
	h.Refused(t, h.ErrorOf(early.Confirm(ctx, boughtEarly.PaymentID)), http.StatusUnauthorized, "")
	owner := w.MainURL + "/api/internal/stores/" + shop.ID
	require.NoError(t, w.As(common["INTERNAL_TOKENS"]).Do(ctx, http.MethodGet, owner, nil, http.StatusOK))
	require.NoError(t, w.As(old[devstack.MainBackend]["INTERNAL_TOKENS"]).Do(ctx, http.MethodGet, owner, nil, http.StatusUnauthorized))
	h.Must(shop.CancelAsSeller(ctx, shop.ID, boughtEarly.ID, api.Cancellation{}))(t)
}
