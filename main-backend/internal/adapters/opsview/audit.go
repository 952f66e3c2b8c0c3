package opsview

import (
	"lastcall/main-backend/internal/domain/audit"
)

// AuditReport is the result of an audit.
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

// NewAuditReport returns the report as it is shown.
func NewAuditReport(report audit.Report) AuditReport {
	shown := AuditReport{
		Holds: report.Holds(), Checked: report.Checked, Erased: report.Erased, Violations: []Violation{},
		Unverified: len(report.Unverified), UnverifiedPayments: append([]string{}, report.Unverified...),
	}
	for _, violation := range report.Violations {
		shown.Violations = append(shown.Violations, Violation(violation))
	}
	return shown
}
