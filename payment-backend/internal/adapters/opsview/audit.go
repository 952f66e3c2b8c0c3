package opsview

import "time"

// AuditTimeout is long, because the audit asks PortOne about every payment.
const AuditTimeout = 10 * time.Minute

// AuditReport is the result of main-backend's audit.
type AuditReport struct {
	Holds              bool        `json:"holds" doc:"True only with no violation and no unverified payment"`
	Checked            int         `json:"checked" doc:"Offers and payments"`
	Unverified         int         `json:"unverified" doc:"Payments that PortOne could not be asked about, because it rejects their store's secret"`
	UnverifiedPayments []string    `json:"unverified_payments" nullable:"false" doc:"Their ids"`
	Erased             int         `json:"erased" doc:"Finished payments of stores that have left, which PortOne is no longer asked about"`
	Violations         []Violation `json:"violations" nullable:"false"`
}

// Violation is one broken promise.
type Violation struct {
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
	Detail  string `json:"detail"`
}
