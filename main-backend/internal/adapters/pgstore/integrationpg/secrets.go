package integrationpg

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/platform/doctor"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
)

// Secrets implements integrationports.Secrets.
type Secrets struct {
	DB   *postgres.DB
	Keys *keyring.Ring
}

const secretColumns = "serial, endpoint_id, key_name, ciphertext"

type secretRow struct {
	Serial     int64
	EndpointID uuid.UUID
	keyring.Sealed
}

func secretOwner(endpointID uuid.UUID) string { return "webhook " + endpointID.String() }

func (s *Secrets) Put(ctx context.Context, endpointID uuid.UUID, secret string, oldUntil time.Time) error {
	sealed := s.Keys.Seal([]byte(secret), secretOwner(endpointID))
	_, err := s.DB.Exec(ctx, `
		WITH replaced AS (UPDATE webhook_secrets SET expires_at = $2 WHERE endpoint_id = $1 AND expires_at IS NULL)
		INSERT INTO webhook_secrets (endpoint_id, key_name, ciphertext) VALUES ($1, $3, $4)`, endpointID, oldUntil, sealed.KeyName, sealed.Ciphertext)
	return err
}

func (s *Secrets) Valid(ctx context.Context, endpointID uuid.UUID, now time.Time) ([]string, error) {
	_, secrets, err := s.open(ctx,
		"SELECT "+secretColumns+" FROM webhook_secrets WHERE endpoint_id = ? AND (expires_at > ?) IS NOT FALSE ORDER BY serial DESC LIMIT 10", endpointID, now)
	if err == nil && len(secrets) == 0 {
		return nil, webhook.ErrNotFound
	}
	return secrets, err
}

func (s *Secrets) PruneExpired(ctx context.Context, now time.Time) error {
	return s.DB.PruneBefore(ctx, "webhook_secrets", "expires_at", now)
}

// Reencrypt seals under the first key every secret that is under another, and returns how many that was.
func (s *Secrets) Reencrypt(ctx context.Context) (count int, err error) {
	for {
		rows, secrets, err := s.open(ctx, "SELECT "+secretColumns+" FROM webhook_secrets WHERE key_name <> ? LIMIT 1000", s.Keys.CurrentKey())
		if err != nil || len(rows) == 0 {
			return count, err
		}
		for i, row := range rows {
			sealed := s.Keys.Seal([]byte(secrets[i]), secretOwner(row.EndpointID))
			_, err := s.DB.Exec(ctx, "UPDATE webhook_secrets SET key_name = $2, ciphertext = $3 WHERE serial = $1", row.Serial, sealed.KeyName, sealed.Ciphertext)
			if err != nil {
				return count, err
			}
			count++
		}
	}
}

// ExamineKeys opens one secret under each key that is in use.
func (s *Secrets) ExamineKeys(ctx context.Context) error {
	_, _, err := s.open(ctx, "SELECT DISTINCT ON (key_name) "+secretColumns+" FROM webhook_secrets")
	return doctor.Blame("ENCRYPTION_KEYS", err)
}

// open returns the rows of a query, and the secret of each.
func (s *Secrets) open(ctx context.Context, query string, args ...any) (rows []secretRow, secrets []string, err error) {
	if err := s.DB.Conn(ctx).NewRaw(query, args...).Scan(ctx, &rows); err != nil {
		return nil, nil, err
	}
	for _, row := range rows {
		secret, err := s.Keys.Open(row.Sealed, secretOwner(row.EndpointID))
		if err != nil {
			return nil, nil, err
		}
		secrets = append(secrets, string(secret))
	}
	return rows, secrets, nil
}
