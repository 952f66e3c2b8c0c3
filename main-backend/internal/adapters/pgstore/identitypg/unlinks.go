package identitypg

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
	"lastcall/platform/queue"
)

// Unlinks implements identityports.Unlinks.
type Unlinks struct {
	DB   *postgres.DB
	Keys *keyring.Ring
}

const unlinkQueue pgstore.Queue = "provider_unlinks"

// Claim returns the unlinks that it could open beside the error for any that it could not.
func (u *Unlinks) Claim(ctx context.Context, limit int, lease time.Duration) ([]queue.Item[identityports.Unlink], error) {
	var rows []struct {
		linkRow
		ID         uuid.UUID
		Attempts   int
		StillInUse bool
	}
	err := u.DB.Conn(ctx).NewRaw(`
		WITH u AS (?)
		SELECT *, EXISTS (SELECT FROM accounts a WHERE a.provider = u.provider AND a.subject = u.subject) AS still_in_use FROM u`,
		unlinkQueue.Claim(limit, lease)).Scan(ctx, &rows)

	var unlinks []queue.Item[identityports.Unlink]
	for _, row := range rows {
		token, openErr := u.open(row.linkRow)
		if err = errors.Join(err, openErr); openErr == nil {
			link := account.Link{Provider: row.Provider, Subject: row.Subject, UnlinkToken: string(token)}
			unlink := identityports.Unlink{Link: link, StillInUse: row.StillInUse}
			unlinks = append(unlinks, queue.Item[identityports.Unlink]{ID: row.ID, Attempts: row.Attempts, Value: unlink})
		}
	}
	return unlinks, err
}

func (u *Unlinks) Postpone(ctx context.Context, id uuid.UUID, wait time.Duration) error {
	return unlinkQueue.Postpone(ctx, u.DB, id, wait)
}

// Remove hands the token on to the person's other account, which may have none: Google gives one only at the first consent.
func (u *Unlinks) Remove(ctx context.Context, ids ...uuid.UUID) error {
	_, err := u.DB.Conn(ctx).ExecContext(ctx, `
		WITH done AS (DELETE FROM provider_unlinks WHERE id = ANY (?) RETURNING *)
		UPDATE accounts a SET unlink_key_name = done.unlink_key_name, unlink_token = done.unlink_token FROM done
		WHERE a.provider = done.provider AND a.subject = done.subject AND a.unlink_token IS NULL`, pgstore.UUIDs(ids))
	return err
}

func (u *Unlinks) open(row linkRow) ([]byte, error) {
	if row.UnlinkKeyName == "" {
		return nil, nil
	}
	return u.Keys.Open(keyring.Sealed{KeyName: row.UnlinkKeyName, Ciphertext: row.UnlinkToken}, row.owner())
}
