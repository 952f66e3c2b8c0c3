// Package audit recomputes the stock and money promises from what is stored, trusting none of the code that stored it.
package audit

import "fmt"

// Violation is one broken promise.
type Violation struct {
	Rule    string
	Subject string
	Detail  string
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
