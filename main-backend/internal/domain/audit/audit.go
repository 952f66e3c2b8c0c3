// Package audit recomputes the stock and money promises from what is stored, trusting none of the code that stored it.
package audit

import "fmt"

// Violation is one broken promise.
type Violation struct {
	Rule    string
	Subject string
	Detail  string
}

// Report is the result of an audit.
type Report struct {
	// Checked counts offers and payments.
	Checked int
	// Unverified counts payments that PortOne could not be asked about, since their store's secret is gone.
	Unverified int
	Violations []Violation
}

type findings struct {
	subject    string
	violations []Violation
}

func (f *findings) require(holds bool, rule, format string, args ...any) {
	if !holds {
		f.violations = append(f.violations, Violation{Rule: rule, Subject: f.subject, Detail: fmt.Sprintf(format, args...)})
	}
}
