package identitypg

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/platform/doctor"
)

// Reencrypt seals under the first key every unlink token that is under another, and returns how many that was.
// It is safe beside a running service: a token that a sign-in replaces meanwhile is left alone.
func (u *Unlinks) Reencrypt(ctx context.Context) (count int, err error) {
	for {
		var rows []struct {
			linkRow
			ID     uuid.UUID
			Holder string
		}
		// One statement reads both tables, because tokens move between them.
		err := u.DB.Conn(ctx).NewRaw(`
			SELECT * FROM (
				SELECT 'accounts' AS holder, id, provider, subject, unlink_key_name, unlink_token FROM accounts
				UNION ALL
				SELECT 'provider_unlinks', id, provider, subject, unlink_key_name, unlink_token FROM provider_unlinks
			) tokens WHERE unlink_key_name <> ? LIMIT 1000`, u.Keys.CurrentKey()).Scan(ctx, &rows)
		if err != nil || len(rows) == 0 {
			return count, err
		}
		for _, row := range rows {
			token, err := u.open(row.linkRow)
			if err != nil {
				return count, err
			}
			sealed := u.Keys.Seal(token, row.owner())
			_, err = u.DB.Conn(ctx).ExecContext(ctx, "UPDATE ? SET unlink_key_name = ?, unlink_token = ? WHERE id = ? AND unlink_token = ?",
				bun.Ident(row.Holder), sealed.KeyName, sealed.Ciphertext, row.ID, row.UnlinkToken)
			if err != nil {
				return count, err
			}
			count++
		}
	}
}

// ExamineKeys opens one token under each key that is in use.
func (u *Unlinks) ExamineKeys(ctx context.Context) error {
	var rows []linkRow
	err := u.DB.Conn(ctx).NewRaw(
		"SELECT DISTINCT ON (unlink_key_name) provider, subject, unlink_key_name, unlink_token FROM accounts WHERE unlink_key_name IS NOT NULL").Scan(ctx, &rows)
	for i := 0; i < len(rows) && err == nil; i++ {
		_, err = u.open(rows[i])
	}
	return doctor.Blame("ENCRYPTION_KEYS", err)
}
