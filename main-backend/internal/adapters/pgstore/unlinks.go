package pgstore

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
)

// Unlinks implements ports.Unlinks.
type Unlinks struct {
	DB   *postgres.DB
	Keys *keyring.Ring
}

// Claim returns the unlinks that it could open beside the error for any that it could not.
func (u *Unlinks) Claim(ctx context.Context, limit int, retryAfter time.Duration) ([]ports.Unlink, error) {
	var rows []struct {
		linkRow
		ID         uuid.UUID
		StillInUse bool
	}
	err := u.DB.Conn(ctx).NewRaw(`
		UPDATE provider_unlinks u SET next_attempt_at = ?
		WHERE id = ANY (ARRAY(
			SELECT id FROM provider_unlinks WHERE next_attempt_at <= now() ORDER BY next_attempt_at LIMIT ? FOR UPDATE SKIP LOCKED))
		RETURNING *, EXISTS (SELECT FROM accounts a WHERE a.provider = u.provider AND a.subject = u.subject) AS still_in_use`,
		fromNow(retryAfter), limit).Scan(ctx, &rows)

	var unlinks []ports.Unlink
	for _, row := range rows {
		token, openErr := u.open(row.linkRow)
		if err = errors.Join(err, openErr); openErr == nil {
			link := account.Link{Provider: row.Provider, Subject: row.Subject, UnlinkToken: string(token)}
			unlinks = append(unlinks, ports.Unlink{ID: row.ID, Link: link, StillInUse: row.StillInUse})
		}
	}
	return unlinks, err
}

// Done hands the token on to the person's other account, which may have none: Google gives one only at the first consent.
func (u *Unlinks) Done(ctx context.Context, id uuid.UUID) error {
	_, err := u.DB.Conn(ctx).ExecContext(ctx, `
		WITH done AS (DELETE FROM provider_unlinks WHERE id = ? RETURNING *)
		UPDATE accounts a SET unlink_key_name = done.unlink_key_name, unlink_token = done.unlink_token FROM done
		WHERE a.provider = done.provider AND a.subject = done.subject AND a.unlink_token IS NULL`, id)
	return err
}

func (u *Unlinks) open(row linkRow) ([]byte, error) {
	if row.UnlinkKeyName == "" {
		return nil, nil
	}
	return u.Keys.Open(keyring.Sealed{KeyName: row.UnlinkKeyName, Ciphertext: row.UnlinkToken}, row.owner())
}
