package pgstore

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/postgres"
)

// SecretChanges implements ports.SecretChanges.
type SecretChanges struct {
	DB *postgres.DB
}

// A store that sells on the marketplace's account does not depend on its own secret.
var selectSecretChanges = `
	SELECT store_id, changed_at, store_id = ` + salesHolder("c.store_id") + `
		AND coalesce((SELECT rejected FROM merchant_accounts WHERE store_id = c.store_id ORDER BY revision DESC LIMIT 1), false) AS rejected
	FROM secret_changes c `

func (s *SecretChanges) After(ctx context.Context, storeID uuid.UUID, limit int) ([]ports.SecretChange, error) {
	return postgres.All[ports.SecretChange](ctx, s.DB, selectSecretChanges+"WHERE store_id > $1 ORDER BY store_id LIMIT $2", storeID, limit)
}

func (s *SecretChanges) Of(ctx context.Context, storeID uuid.UUID) (ports.SecretChange, error) {
	change, err := postgres.One[ports.SecretChange](ctx, s.DB, selectSecretChanges+"WHERE store_id = $1", storeID)
	return change, orNotFound(err, "change of secret")
}

func (s *SecretChanges) Remove(ctx context.Context, reported ports.SecretChange) error {
	_, err := s.DB.Exec(ctx, "DELETE FROM secret_changes WHERE store_id = $1 AND changed_at = $2", reported.StoreID, reported.ChangedAt)
	return err
}
