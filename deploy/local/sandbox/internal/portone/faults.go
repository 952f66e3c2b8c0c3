package portone

import "time"

// Faults are ways in which the gateway misbehaves. A count applies to that many of the next refunds, transfers or payouts.
type Faults struct {
	Down              bool   `json:"down,omitempty"`
	RateLimited       bool   `json:"rate_limited,omitempty"`
	RetryAfterSeconds uint16 `json:"retry_after_seconds,omitempty"`
	LatencyMS         uint   `json:"latency_ms,omitempty"`
	UnknownStatus     bool   `json:"unknown_status,omitempty"`

	RefundLatencyMS       uint `json:"refund_latency_ms,omitempty"`
	ExpireIdempotencyKeys bool `json:"expire_idempotency_keys,omitempty"`
	LoseRefundReplies     uint `json:"lose_refund_replies,omitempty"`
	DeferRefunds          uint `json:"defer_refunds,omitempty"`
	FailRefunds           uint `json:"fail_refunds,omitempty"`
	ProviderErrors        uint `json:"provider_errors,omitempty"`
	RefuseRefunds         uint `json:"refuse_refunds,omitempty"`

	LoseWebhooks   bool  `json:"lose_webhooks,omitempty"`
	RepeatWebhooks uint8 `json:"repeat_webhooks,omitempty"`
	WebhookDelayMS uint  `json:"webhook_delay_ms,omitempty"`

	PartnersDisabled    bool `json:"partners_disabled,omitempty"`
	NetSettlement       bool `json:"net_settlement,omitempty"`
	LoseTransferReplies uint `json:"lose_transfer_replies,omitempty"`
	FailPayouts         uint `json:"fail_payouts,omitempty"`
}

// EveryStore is the scope of faults that no store escapes.
const EveryStore = ""

// SetFaults replaces the faults of one store, or of EveryStore. A store suffers both kinds.
func (g *Gateway) SetFaults(storeID string, faults Faults) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if err := g.checkScope(storeID); err != nil {
		return err
	}
	g.faults[storeID] = faults
	return nil
}

// Faults is what is left of those that were set for the scope.
func (g *Gateway) Faults(storeID string) (Faults, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.faults[storeID], g.checkScope(storeID)
}

func (g *Gateway) checkScope(storeID string) error {
	if _, ok := g.merchants.Get(storeID); !ok && storeID != EveryStore {
		return errStoreNotFound
	}
	return nil
}

func (g *Gateway) faultsInForce(storeID string) Faults {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.faults.inForce(storeID)
}

// faultPlan holds the faults of each scope.
type faultPlan map[string]Faults

// inForce joins the lasting faults of both scopes. Counts are for spend.
func (plan faultPlan) inForce(storeID string) Faults {
	own, all := plan[storeID], plan[EveryStore]
	return Faults{
		Down:                  own.Down || all.Down,
		RateLimited:           own.RateLimited || all.RateLimited,
		RetryAfterSeconds:     max(own.RetryAfterSeconds, all.RetryAfterSeconds),
		LatencyMS:             max(own.LatencyMS, all.LatencyMS),
		UnknownStatus:         own.UnknownStatus || all.UnknownStatus,
		RefundLatencyMS:       max(own.RefundLatencyMS, all.RefundLatencyMS),
		ExpireIdempotencyKeys: own.ExpireIdempotencyKeys || all.ExpireIdempotencyKeys,
		LoseWebhooks:          own.LoseWebhooks || all.LoseWebhooks,
		RepeatWebhooks:        max(own.RepeatWebhooks, all.RepeatWebhooks),
		WebhookDelayMS:        max(own.WebhookDelayMS, all.WebhookDelayMS),
		PartnersDisabled:      own.PartnersDisabled || all.PartnersDisabled,
		NetSettlement:         own.NetSettlement || all.NetSettlement,
	}
}

// spend uses up one of a counted fault, if any is left.
func (plan faultPlan) spend(storeID string, count func(*Faults) *uint) bool {
	for _, scope := range []string{storeID, EveryStore} {
		faults := plan[scope]
		if left := count(&faults); *left > 0 {
			*left--
			plan[scope] = faults
			return true
		}
	}
	return false
}

func loseRefundReplies(f *Faults) *uint   { return &f.LoseRefundReplies }
func deferRefunds(f *Faults) *uint        { return &f.DeferRefunds }
func failRefunds(f *Faults) *uint         { return &f.FailRefunds }
func providerErrors(f *Faults) *uint      { return &f.ProviderErrors }
func refuseRefunds(f *Faults) *uint       { return &f.RefuseRefunds }
func loseTransferReplies(f *Faults) *uint { return &f.LoseTransferReplies }
func failPayouts(f *Faults) *uint         { return &f.FailPayouts }

func milliseconds(n uint) time.Duration { return time.Duration(n) * time.Millisecond }
