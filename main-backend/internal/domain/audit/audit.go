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
	// Unverified are the payments that PortOne could not be asked about, since it rejects their store's secret.
	Unverified []string
	// Erased counts the finished payments of stores that have left, and whose secrets are gone.
	Erased     int
	Violations []Violation
}

// Holds reports whether every promise is known to be kept.
func (r Report) Holds() bool { return len(r.Violations) == 0 && len(r.Unverified) == 0 }

type findings struct {
	subject    string
	violations []Violation
}

func (f *findings) require(holds bool, rule, format string, args ...any) {
	if !holds {
		f.violations = append(f.violations, Violation{Rule: rule, Subject: f.subject, Detail: fmt.Sprintf(format, args...)})
	}
}
