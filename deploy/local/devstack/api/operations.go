package api

import (
	"context"

	"lastcall/deploy/local/devstack/api/mainapi"
)

// Health is the same for both services.
type Health mainapi.Report

// Breaker is the named breaker's state, or "" if there is none.
func (h Health) Breaker(name string) string {
	for _, breaker := range h.Breakers {
		if breaker.Name == name {
			return breaker.State
		}
	}
	return ""
}

type (
	Audit          = mainapi.AuditReport
	UncheckedStore = mainapi.UncheckedStore
	UnknownCharge  = mainapi.UnknownCharge
	Violation      = mainapi.Violation
)

// Health reads the service at serviceURL, which is the client's MainURL or PaymentURL.
func (c Client) Health(ctx context.Context, serviceURL string) (Health, error) {
	return ok[Health](ctx, c)(mainapi.NewGetHealthRequest(serviceURL))
}

// Audit needs the operator's token.
func (c Client) Audit(ctx context.Context) (Audit, error) { return c.AuditOf(ctx, "") }

// AuditOf is Audit with a query that narrows it.
func (c Client) AuditOf(ctx context.Context, query string) (Audit, error) {
	return Get[Audit](ctx, c, c.MainURL+"/api/ops/audit?"+query)
}
