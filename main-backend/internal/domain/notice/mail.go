package notice

import (
	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
)

// Mail waits to be sent. It carries a notice or else an address's confirmation token.
type Mail struct {
	ID                uuid.UUID
	AccountID         uuid.UUID
	To                string
	Language          account.Language
	Notice            Notice
	ConfirmationToken string
	Wishes            Wishes
}
