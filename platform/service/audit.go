package service

import "fmt"

// incompleteError has an exit code of its own, so that a script can tell "unknown" from "wrong".
type incompleteError string

func (e incompleteError) Error() string { return string(e) }

func (incompleteError) ExitCode() int { return 2 }

// PrintAudit prints an audit's report, and fails unless all of it holds.
func PrintAudit(report any, violations int, holds bool) error {
	switch err := Print(report); {
	case err != nil:
		return err
	case violations > 0:
		return fmt.Errorf("the audit found %d violations", violations)
	case !holds:
		return incompleteError("the audit found no violation, but could not verify everything")
	}
	return nil
}

// PrintRecovery prints what a recovery did, and fails if it has to be run again.
func PrintRecovery(report any, unresolved int) error {
	if err := Print(report); err != nil || unresolved == 0 {
		return err
	}
	return incompleteError(fmt.Sprintf("%d payments or stores are unresolved: fix the causes, and run this again", unresolved))
}
