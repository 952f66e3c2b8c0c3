// Package merchant is an account with PortOne: a store's, or the marketplace's.
package merchant

import (
	"cmp"
	"encoding/base64"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/platform/fault"
)

// ErrRejected reports that PortOne does not take an account's secret for its store.
var ErrRejected = fault.New(fault.KindInvalid, "portone_rejected_credentials", "PortOne rejects this API secret for this PortOne store")

// Marketplace takes the place of a store's id as the holder of the marketplace's own accounts.
var Marketplace = uuid.Max

// Ref names one of the PortOne stores that a Lastcall store, or the marketplace, has used.
type Ref struct {
	Holder         uuid.UUID
	PortOneStoreID string
}

// OfMarketplace reports whether the account is the marketplace's own.
func (r Ref) OfMarketplace() bool { return r.Holder == Marketplace }

// Secret is hidden from fmt, slog and encoding/json. Only Reveal shows it.
type Secret struct{ text *string }

// NewSecret wraps a secret.
func NewSecret(text string) Secret { return Secret{&text} }

// Reveal is for the adapters that send or seal the secret.
func (s Secret) Reveal() string { return *s.text }

func (Secret) String() string { return "[secret]" }

// Account is payment info that has passed Parse.
type Account struct {
	Ref
	ChannelKey string
	// Provider is the gateway behind that key.
	Provider      provider.Name
	APISecret     Secret
	WebhookSecret Secret
	// Revision rises each time that the seller replaces the secrets.
	Revision int64
	// Rejected is whether PortOne refused the API secret when it was last used.
	Rejected bool
	// ActiveAt is about when the account last had a checkout, in business time.
	ActiveAt time.Time
	// ReplacedAt is when another became its holder's current account, in business time.
	ReplacedAt time.Time
	// TestMode is whether test payments count as sales on the marketplace's account. Its transfers are then tests too.
	TestMode bool
	// SharedBy is the owner, if they have saved the account for several stores. Each of those has a copy, with the same secrets.
	SharedBy uuid.UUID
}

// WebhookHolder names the address that PortOne is to call about the account's payments.
func (a Account) WebhookHolder() uuid.UUID { return cmp.Or(a.SharedBy, a.Holder) }

// Lists reports whether the account's listing stands for the payments that are pinned to the other.
func (a Account) Lists(other Ref) bool {
	return other == a.Ref || a.SharedBy != uuid.Nil && other.PortOneStoreID == a.PortOneStoreID && !other.OfMarketplace()
}

// Learns reports whether a payment through that channel and gateway says something new about the account.
// The browser chooses the channel, so another one proves nothing.
func (a Account) Learns(channelKey string, name provider.Name) bool {
	return channelKey == a.ChannelKey && name.Known() && name != a.Provider
}

// Form is payment info as the seller pasted it.
type Form struct {
	PortOneStoreID string
	ChannelKey     string
	APISecret      string
	WebhookSecret  string
	// Provider is nil if the seller did not say, and empty if they do not know.
	Provider *string
}

var token = regexp.MustCompile(`^[[:graph:]]{1,512}$`)

// Parse checks the form of payment info. Whether it works, only PortOne can say.
func Parse(holder uuid.UUID, form Form) (Account, error) {
	var bad fault.Fields
	clean := func(field, pasted string) string {
		text := strings.TrimFunc(pasted, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
		if !token.MatchString(text) {
			bad.Add(field, "must be 1 to 512 ASCII characters without spaces, as PortOne's console shows it")
		}
		return text
	}
	account := Account{
		Ref:           Ref{Holder: holder, PortOneStoreID: clean("portone_store_id", form.PortOneStoreID)},
		ChannelKey:    clean("channel_key", form.ChannelKey),
		APISecret:     NewSecret(clean("api_secret", form.APISecret)),
		WebhookSecret: NewSecret(clean("webhook_secret", form.WebhookSecret)),
	}
	if secret := account.WebhookSecret.Reveal(); token.MatchString(secret) {
		if key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_")); err != nil || len(key) == 0 {
			bad.Add("webhook_secret", "must be the webhook secret from PortOne's console: whsec_ and then base64")
		}
	}
	if form.Provider != nil {
		var err error
		account.Provider, err = provider.Parse(*form.Provider)
		bad.Check("pg_provider", err)
	}
	return account, bad.Err()
}
