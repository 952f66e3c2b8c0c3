package notice

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
)

const (
	longestMailWait = 5 * time.Minute
	// maxMailAttempts is about three days of trying.
	maxMailAttempts = 900
)

// Mail waits to be sent. It carries a notice or else an address's confirmation token.
type Mail struct {
	ID                uuid.UUID
	AccountID         uuid.UUID
	To                string
	Language          account.Language
	Notice            Notice
	ConfirmationToken string
	// Attempts includes the one under way.
	Attempts int
}

// RetryAfter returns the wait after a failed attempt, which doubles each time, or false when it is time to give up.
func (m Mail) RetryAfter(first time.Duration) (time.Duration, bool) {
	return min(first<<min(m.Attempts-1, 20), longestMailWait), m.Attempts < maxMailAttempts
}
