package service

import "fmt"

// unverifiedError has an exit code of its own, so that a script can tell "unknown" from "wrong".
type unverifiedError int

func (e unverifiedError) Error() string {
	return fmt.Sprintf("the audit found no violation, but could not verify %d payments", int(e))
}

func (unverifiedError) ExitCode() int { return 2 }

// PrintAudit prints an audit's report, and fails unless all of it holds.
func PrintAudit(report any, violations, unverified int) error {
	switch err := Print(report); {
	case err != nil:
		return err
	case violations > 0:
		return fmt.Errorf("the audit found %d violations", violations)
	case unverified > 0:
		return unverifiedError(unverified)
	}
	return nil
}
