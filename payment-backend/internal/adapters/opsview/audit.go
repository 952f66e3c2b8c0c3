package opsview

import "time"

// AuditTimeout is long, because the audit asks PortOne about every payment.
const AuditTimeout = 10 * time.Minute

// AuditReport is the result of main-backend's audit.
type AuditReport struct {
	Checked    int         `json:"checked" doc:"Offers and payments"`
	Unverified int         `json:"unverified" doc:"Payments that PortOne could not be asked about, for want of a working secret"`
	Violations []Violation `json:"violations" nullable:"false"`
}

// Violation is one broken promise.
type Violation struct {
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
	Detail  string `json:"detail"`
}
