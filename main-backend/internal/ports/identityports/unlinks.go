package identityports

import (
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/queue"
)

// Unlink is a queued link.
type Unlink struct {
	account.Link
	// StillInUse says that the same person has another account, which needs the link.
	StillInUse bool
}

// Unlinks is the queue of provider links to end.
type Unlinks interface {
	queue.Store[Unlink]
}
