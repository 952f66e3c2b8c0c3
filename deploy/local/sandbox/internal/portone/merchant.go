package portone

import (
	"crypto/rand"
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"
)

// Credentials are what a seller copies out of PortOne's console.
type Credentials struct {
	StoreID       string `json:"portone_store_id"`
	ChannelKey    string `json:"channel_key"`
	APISecret     string `json:"api_secret"`
	WebhookSecret string `json:"webhook_secret"`
	// Provider is a key of providers.
	Provider string `json:"pg_provider,omitempty"`
}

// merchant is an account with one store and one channel.
type merchant struct {
	Credentials
	ID          string `json:"id"`
	TestChannel bool   `json:"test_channel"`
	Revoked     bool   `json:"revoked"`
}

// NewMerchant opens an account, whose channel is LIVE unless testChannel is set.
func (g *Gateway) NewMerchant(provider string, testChannel bool) (Credentials, error) {
	provider = strings.ToUpper(strings.TrimSpace(provider))
	if _, known := providers[provider]; !known {
		return Credentials{}, invalid("pg_provider must be one of" + strings.Join(slices.Sorted(maps.Keys(providers)), " "))
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.issueSecret(merchant{
		ID:          "merchant-" + uuid.NewString(),
		TestChannel: testChannel,
		Credentials: Credentials{
			Provider:      provider,
			StoreID:       "store-" + uuid.NewString(),
			ChannelKey:    "channel-key-" + uuid.NewString(),
			WebhookSecret: "whsec_" + base64.StdEncoding.EncodeToString([]byte(rand.Text())),
		},
	})
}

// RevokeSecret makes the store's API secret answer 401, as an expired one does.
func (g *Gateway) RevokeSecret(storeID string) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	m, ok := g.merchants.Get(storeID)
	if !ok {
		return errStoreNotFound
	}
	m.Revoked = true
	return g.merchants.Put(storeID, m)
}

// ReissueSecret replaces the store's API secret.
func (g *Gateway) ReissueSecret(storeID string) (Credentials, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	m, ok := g.merchants.Get(storeID)
	if !ok {
		return Credentials{}, errStoreNotFound
	}
	delete(g.storeBySecret, m.APISecret)
	return g.issueSecret(m)
}

func (g *Gateway) issueSecret(m merchant) (Credentials, error) {
	m.APISecret, m.Revoked = rand.Text()+rand.Text(), false
	g.storeBySecret[m.APISecret] = m.StoreID
	return m.Credentials, g.merchants.Put(m.StoreID, m)
}

func (g *Gateway) authenticate(secret string) (storeID string, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	m, ok := g.merchants.Get(g.storeBySecret[secret])
	if !ok || m.Revoked {
		return "", errUnauthorized
	}
	return m.StoreID, nil
}
