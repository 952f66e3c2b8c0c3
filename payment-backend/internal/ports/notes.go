package ports

import "context"

// Notes are what operators have written on settling a refund.
type Notes interface {
	// Forbid lists payments that are to keep no note.
	Forbid(ctx context.Context, paymentIDs []string) error
	EraseForbidden(ctx context.Context) error
}

// OperatorLog is the record of operators' writes. It is never called inside a transaction.
type OperatorLog interface {
	// Forget erases the free text of the actions that name any of the ids, and of those that will.
	Forget(ctx context.Context, ids []string) error
}
