package identitypg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/platform/batch"
	"lastcall/platform/postgres"
)

// PersonalData implements privacyports.PersonalData and identityports.AccountErasure.
type PersonalData struct {
	DB *postgres.DB
}

// EraseAccount queues the end of the provider link, and keeps the contact of a customer who has an unfinished order.
func (p *PersonalData) EraseAccount(ctx context.Context, accountID uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO kept_contacts
		SELECT id, email, coalesce(phone, '') FROM accounts LEFT JOIN profiles ON customer_id = id
		WHERE id = ?0 AND subject IS NOT NULL AND EXISTS (SELECT FROM orders WHERE customer_id = ?0 AND `+pgstore.UnfinishedOrder+`);
		INSERT INTO provider_unlinks (id, provider, subject, unlink_key_name, unlink_token)
		SELECT id, provider, subject, unlink_key_name, unlink_token FROM accounts WHERE id = ?0 AND subject IS NOT NULL;
		UPDATE accounts SET subject = NULL, unlink_key_name = NULL, unlink_token = NULL, email = '', email_verified = false,
			confirmation_email = '', confirmation_digest = NULL, confirmation_expires_at = NULL, signed_in_at = NULL
		WHERE id = ?0;
		UPDATE blocks SET reason = '' WHERE account_id = ?0;
		DELETE FROM app_codes WHERE account_id = ?0;
		DELETE FROM profiles WHERE customer_id = ?0;
		DELETE FROM logins WHERE account_id = ?0`, accountID)
	return err
}

// EraseStore has nothing to do, because these tables know no store.
func (*PersonalData) EraseStore(context.Context, uuid.UUID) error { return nil }

func (p *PersonalData) Due(ctx context.Context, now time.Time) batch.Backlog[uuid.UUID] {
	return pgstore.DueIDs(ctx, p.DB, "accounts", "erase_at", bun.SafeQuery("erase_at <= ? AND erased_at IS NULL", now))
}

func (p *PersonalData) Finish(ctx context.Context, accountID uuid.UUID, now time.Time) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, "UPDATE accounts SET erased_at = ? WHERE id = ?", now, accountID)
	return err
}

func (p *PersonalData) DropContacts(ctx context.Context, now, nextCheck time.Time) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, `
		DELETE FROM kept_contacts k
		WHERE check_at <= ?0 AND NOT EXISTS (SELECT FROM orders WHERE customer_id = k.customer_id AND `+pgstore.UnfinishedOrder+`);
		UPDATE kept_contacts SET check_at = ?1 WHERE check_at <= ?0`, now, nextCheck)
	return err
}
