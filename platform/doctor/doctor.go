// Package doctor tries a service's settings and dependencies, and says what to change before going live.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

const checkDeadline = 20 * time.Second

// Check tries one thing. Each part of a joined error becomes a finding.
type Check struct {
	Name string
	Try  func(context.Context) error
}

// Verdict is how a check went.
type Verdict string

// A warning is for what works today, and should not go live as it is.
const (
	OK      Verdict = "ok"
	Warning Verdict = "warning"
	Failure Verdict = "failure"
)

// Finding is one line of a report.
type Finding struct {
	Check   string  `json:"check"`
	Verdict Verdict `json:"verdict"`
	Advice  string  `json:"advice,omitempty"`
}

// Report is all the findings. Ready is false if any is a failure.
type Report struct {
	Ready    bool      `json:"ready"`
	Findings []Finding `json:"findings"`
}

type warningError string

func (w warningError) Error() string { return string(w) }

// WarnIf returns a warning if the condition holds, and otherwise nil.
func WarnIf(condition bool, format string, args ...any) error {
	if !condition {
		return nil
	}
	return warningError(fmt.Sprintf(format, args...))
}

// FailIf is WarnIf for a failure.
func FailIf(condition bool, format string, args ...any) error {
	if !condition {
		return nil
	}
	return fmt.Errorf(format, args...)
}

// Blame puts the settings to look at in front of an error. It keeps nil.
func Blame(settings string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("check %s: %w", settings, err)
}

// Examine runs the checks side by side.
func Examine(ctx context.Context, checks ...Check) Report {
	ctx, cancel := context.WithTimeout(ctx, checkDeadline)
	defer cancel()
	findings := make([][]Finding, len(checks))
	var running sync.WaitGroup
	for i, check := range checks {
		running.Go(func() { findings[i] = findingsOf(check.Name, check.Try(ctx)) })
	}
	running.Wait()
	all := slices.Concat(findings...)
	return Report{Ready: !slices.ContainsFunc(all, func(f Finding) bool { return f.Verdict == Failure }), Findings: all}
}

func findingsOf(check string, err error) (findings []Finding) {
	if err == nil {
		return []Finding{{Check: check, Verdict: OK}}
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			findings = append(findings, findingsOf(check, part)...)
		}
		return findings
	}
	if _, mild := errors.AsType[warningError](err); mild {
		return []Finding{{Check: check, Verdict: Warning, Advice: err.Error()}}
	}
	return []Finding{{Check: check, Verdict: Failure, Advice: err.Error()}}
}
