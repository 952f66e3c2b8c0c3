package api

import "context"

type Health struct {
	Status   string `json:"status"`
	Breakers []struct {
		Name  string `json:"name"`
		State string `json:"state"`
	} `json:"breakers"`
	Dependencies []struct {
		Name    string `json:"name"`
		Status  string `json:"status"`
		Problem string `json:"problem"`
	} `json:"dependencies"`
	Outbox struct {
		Pending          int     `json:"pending"`
		OldestAgeSeconds float64 `json:"oldest_age_seconds"`
	} `json:"outbox"`
	Consumers []struct {
		Topic   string `json:"topic"`
		Running bool   `json:"running"`
		Lag     *int   `json:"lag"`
	} `json:"consumers"`
}

// Breaker is the named breaker's state, or "" if there is none.
func (h Health) Breaker(name string) string {
	for _, breaker := range h.Breakers {
		if breaker.Name == name {
			return breaker.State
		}
	}
	return ""
}

type Audit struct {
	Holds              bool             `json:"holds"`
	Unverified         int              `json:"unverified"`
	UnverifiedPayments []string         `json:"unverified_payments"`
	Violations         []Violation      `json:"violations"`
	Checked            int              `json:"checked"`
	UncheckedStores    []UncheckedStore `json:"unchecked_stores"`
	UnknownCharges     []UnknownCharge  `json:"unknown_charges"`
}

type UncheckedStore struct {
	StoreID string `json:"store_id"`
	Reason  string `json:"reason"`
}

type UnknownCharge struct {
	PaymentID string `json:"payment_id"`
	StoreID   string `json:"store_id"`
	Amount    int64  `json:"amount"`
}

type Violation struct {
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
	Detail  string `json:"detail"`
}

// Health reads the service at serviceURL, which is the client's MainURL or PaymentURL.
func (c Client) Health(ctx context.Context, serviceURL string) (Health, error) {
	return Get[Health](ctx, c, serviceURL+"/health")
}

// Audit needs the operator's token.
func (c Client) Audit(ctx context.Context) (Audit, error) { return c.AuditOf(ctx, "") }

// AuditOf is Audit with a query that narrows it.
func (c Client) AuditOf(ctx context.Context, query string) (Audit, error) {
	return Get[Audit](ctx, c, c.MainURL+"/api/ops/audit?"+query)
}
