package notificationports

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/notice"
)

// Switches keeps what people have switched on or off.
type Switches interface {
	Of(ctx context.Context, accountID uuid.UUID) ([]notice.Switch, error)
	// Set leaves the other switches as they are.
	Set(ctx context.Context, accountID uuid.UUID, switches []notice.Switch) error
}

// Consents is the append-only record of decisions about adverts.
type Consents interface {
	// Latest returns the zero Consent for someone who has never decided.
	Latest(ctx context.Context, accountID uuid.UUID) (notice.Consent, error)
	// Append does nothing for a decision that repeats the latest.
	Append(ctx context.Context, accountID uuid.UUID, consent notice.Consent) error
	AccountOf(ctx context.Context, consentID uuid.UUID) (uuid.UUID, error)
}
