package opsview

import (
	"lastcall/main-backend/internal/domain/audit"
)

// AuditReport is the result of an audit.
type AuditReport struct {
	Checked    int         `json:"checked" doc:"Offers and payments"`
	Unverified int         `json:"unverified" doc:"Payments that PortOne could not be asked about, for want of a working secret"`
	Violations []Violation `json:"violations"`
}

// Violation is one broken promise.
type Violation struct {
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
	Detail  string `json:"detail"`
}

// NewAuditReport returns the report as it is shown.
func NewAuditReport(report audit.Report) AuditReport {
	shown := AuditReport{Checked: report.Checked, Unverified: report.Unverified, Violations: []Violation{}}
	for _, violation := range report.Violations {
		shown.Violations = append(shown.Violations, Violation(violation))
	}
	return shown
}
