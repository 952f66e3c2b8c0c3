package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/postgres"
)

// Eraser implements ports.Eraser. A new table or column with personal data belongs in one of its statements.
type Eraser struct {
	DB *postgres.DB
}

func (e *Eraser) DueAccounts(ctx context.Context, now time.Time) ports.Backlog[uuid.UUID] {
	return dueIDs(ctx, e.DB, "accounts", "erase_at", bun.SafeQuery("erase_at <= ? AND erased_at IS NULL", now))
}

// scrubAnswers takes the notes out of the orders that are kept as answers to idempotency keys, and overwrites some fields.
// It picks them by a field that has the id. Their keys stay, or a retry would order or refund again.
func scrubAnswers(field string, id uuid.UUID, overwrite string) fragment {
	return bun.SafeQuery(`
		UPDATE idempotency_keys SET answer = (
			SELECT convert_to((jsonb_set(kept, '{timeline}', jsonb_agg(change - 'note' ORDER BY n)) || ?2::jsonb)::text, 'UTF8')
			FROM CAST(convert_from(answer, 'UTF8') AS jsonb) AS kept, jsonb_array_elements(kept -> 'timeline') WITH ORDINALITY AS t (change, n)
			GROUP BY kept)
		WHERE field_of_kept_order(answer, ?0) = ?1`, field, id, overwrite)
}

const unfinishedOrder = "(due_at IS NOT NULL OR refund_status IN ('pending', 'failed') OR payment_unconfirmed)"

func (e *Eraser) Anonymise(ctx context.Context, accountID uuid.UUID) error {
	_, err := e.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO kept_contacts
		SELECT id, email, coalesce(phone, '') FROM accounts LEFT JOIN profiles ON customer_id = id
		WHERE id = ?0 AND subject IS NOT NULL AND EXISTS (SELECT FROM orders WHERE customer_id = ?0 AND `+unfinishedOrder+`);
		INSERT INTO erasures_to_pass_on SELECT id, false FROM accounts WHERE id = ?0 AND subject IS NOT NULL AND role = 'customer';
		INSERT INTO provider_unlinks (id, provider, subject, unlink_key_name, unlink_token)
		SELECT id, provider, subject, unlink_key_name, unlink_token FROM accounts WHERE id = ?0 AND subject IS NOT NULL;
		UPDATE accounts SET subject = NULL, unlink_key_name = NULL, unlink_token = NULL, email = '', email_verified = false,
			confirmation_email = '', confirmation_digest = NULL, confirmation_expires_at = NULL
		WHERE id = ?0;
		DELETE FROM profiles WHERE customer_id = ?0;
		DELETE FROM favourites WHERE customer_id = ?0;
		DELETE FROM logins WHERE account_id = ?0;
		DELETE FROM idempotency_keys WHERE caller = ?0;
		?1;
		DELETE FROM mails WHERE account_id = ?0;
		DELETE FROM notices WHERE account_id = ?0`, accountID, scrubAnswers("customer_id", accountID, "{}"))
	return err
}

const blankAddress = `store_address_postal_code = '', store_address_street = '', store_address_detail = '', store_address_sido = '',
	store_address_sigungu = '', store_address_bname = '', store_address_lat = 0, store_address_lng = 0,
	store_address_nearest_station = '', store_address_walking_minutes = NULL`

// ScrubOrders raises the versions, so that a copy which the archive job made before it is not trusted.
func (e *Eraser) ScrubOrders(ctx context.Context, filter ports.OrderFilter) error {
	query := e.DB.Conn(ctx).NewUpdate().Table("orders").Set("version = version + 1").
		Set("timeline = (SELECT jsonb_agg(change - 'note' ORDER BY n) FROM jsonb_array_elements(timeline) WITH ORDINALITY AS t (change, n))")
	if filter.StoreID != uuid.Nil {
		query.Set("store_name = '', store_phone = ''").Set(blankAddress).Where("store_id = ? AND store_name <> ''", filter.StoreID)
	} else {
		query.Where("customer_id = ? AND jsonb_path_exists(timeline, '$[*].note')", filter.CustomerID)
	}
	_, err := query.Exec(ctx)
	return err
}

func (e *Eraser) StoresLeft(ctx context.Context, sellerID uuid.UUID) ([]store.State, error) {
	var rows []storeRow
	err := e.DB.Conn(ctx).NewSelect().Model(&rows).Where("seller_id = ? AND erased_at IS NULL", sellerID).Scan(ctx)
	return convert(rows, storeRow.state), err
}

func (e *Eraser) Busy(ctx context.Context, storeID uuid.UUID) (bool, error) {
	return e.DB.Conn(ctx).NewSelect().Table("orders").Where("store_id = ? AND "+unfinishedOrder, storeID).Exists(ctx)
}

func (e *Eraser) EraseStore(ctx context.Context, storeID uuid.UUID, now time.Time) (bool, error) {
	var blank store.State
	result, err := e.DB.Conn(ctx).NewUpdate().Model(newStoreRow(blank)).
		ExcludeColumn("id", "seller_id", "status", "suspension_resumes_as", "time_zone", "no_show_policy", "created_at").
		SetColumn("erased_at", "?", now).Where("id = ? AND erased_at IS NULL AND status <> ?", storeID, store.Suspended).Exec(ctx)
	if first, err := affectedOne(result, err); !first {
		return false, err
	}
	_, err = e.DB.Conn(ctx).ExecContext(ctx, `
		UPDATE products SET description = '', retired_at = coalesce(retired_at, ?1) WHERE store_id = ?0;
		UPDATE business_days SET closing_note = '' WHERE store_id = ?0 AND closing_note <> '';
		UPDATE notices SET store_name = '' WHERE store_id = ?0;
		DELETE FROM favourites WHERE store_id = ?0;
		INSERT INTO erasures_to_pass_on VALUES (?0, true);
		?2`, storeID, now, scrubAnswers("store_id", storeID, `{"store_name": "", "store_phone": "", "store_address": null}`))
	return true, err
}

func (e *Eraser) Finish(ctx context.Context, accountID uuid.UUID, now time.Time) error {
	_, err := e.DB.Conn(ctx).ExecContext(ctx, "UPDATE accounts SET erased_at = ? WHERE id = ?", now, accountID)
	return err
}

func (e *Eraser) Suspended(ctx context.Context, sellerID uuid.UUID) (bool, error) {
	return e.DB.Conn(ctx).NewSelect().Table("stores").Where("seller_id = ? AND erased_at IS NULL AND status = ?", sellerID, store.Suspended).Exists(ctx)
}

func (e *Eraser) Erased(ctx context.Context, customerID, storeID uuid.UUID) (customer, shop bool, err error) {
	err = e.DB.Conn(ctx).NewRaw(`SELECT
		EXISTS (SELECT FROM accounts WHERE id = ? AND subject IS NULL),
		EXISTS (SELECT FROM stores WHERE id = ? AND erased_at IS NOT NULL)`, customerID, storeID).Scan(ctx, &customer, &shop)
	return customer, shop, err
}

func (e *Eraser) DropContacts(ctx context.Context) error {
	_, err := e.DB.Conn(ctx).ExecContext(ctx,
		"DELETE FROM kept_contacts k WHERE NOT EXISTS (SELECT FROM orders WHERE customer_id = k.customer_id AND "+unfinishedOrder+")")
	return err
}

func (e *Eraser) ToPassOn(ctx context.Context) ports.Backlog[ports.Erasure] {
	return backlog(ctx, e.DB, func(last ports.Erasure) fragment {
		return bun.SafeQuery("SELECT id, is_store FROM erasures_to_pass_on WHERE id > ? ORDER BY id", last.ID)
	}, func(erased ports.Erasure) ports.Erasure { return erased })
}

func (e *Eraser) PassedOn(ctx context.Context, id uuid.UUID) error {
	_, err := e.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM erasures_to_pass_on WHERE id = ?", id)
	return err
}
