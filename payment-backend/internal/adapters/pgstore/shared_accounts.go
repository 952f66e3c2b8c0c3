package pgstore

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/platform/postgres"
)

var always = bun.Safe("true")

// isCopyOf matches the account and all that are shared with it, if the account meets the condition. It locks them in the order of their stores.
func isCopyOf(account merchant.Ref, condition schema.QueryAppender) schema.QueryAppender {
	return bun.SafeQuery(`portone_store_id = ?1 AND store_id = ANY (ARRAY(
		WITH given AS (SELECT store_id, shared_by FROM merchant_accounts WHERE store_id = ?0 AND portone_store_id = ?1 AND ?2)
		SELECT store_id FROM merchant_accounts
		WHERE portone_store_id = ?1 AND (store_id = (SELECT store_id FROM given) OR shared_by = (SELECT shared_by FROM given))
		ORDER BY store_id FOR NO KEY UPDATE))`, account.Holder, account.PortOneStoreID, condition)
}

var (
	accountsToList = accountTable.Select(`WHERE store_id = $1 AND NOT EXISTS (
		SELECT FROM merchant_accounts earlier WHERE earlier.shared_by = merchant_accounts.shared_by
			AND earlier.portone_store_id = merchant_accounts.portone_store_id AND earlier.store_id < $1)`)
	accountsAtWebhook = "SELECT DISTINCT ON (portone_store_id) " + accountTable.Columns("") + " FROM merchant_accounts WHERE store_id = $1 OR shared_by = $1"
)

func (m *Merchants) ToList(ctx context.Context, storeID uuid.UUID) ([]merchant.Account, error) {
	return m.all(ctx, accountsToList, storeID)
}

func (m *Merchants) AtWebhook(ctx context.Context, holder uuid.UUID) ([]merchant.Account, error) {
	return m.all(ctx, accountsAtWebhook, holder)
}

func (m *Merchants) LockSharing(ctx context.Context, account merchant.Account) (owner uuid.UUID, storeIDs []uuid.UUID, _ error) {
	rows, err := postgres.All[accountRow](ctx, m.DB, `
		SELECT store_id, shared_by FROM merchant_accounts
		WHERE portone_store_id = $2 AND shared_by IN ($3, (SELECT shared_by FROM merchant_accounts WHERE store_id = $1 AND portone_store_id = $2))
		ORDER BY store_id FOR NO KEY UPDATE`, account.Holder, account.PortOneStoreID, account.SharedBy)
	owner = account.SharedBy
	for _, row := range rows {
		owner, storeIDs = row.SharedBy.UUID, append(storeIDs, row.StoreID)
	}
	return owner, storeIDs, err
}

func (m *Merchants) Renew(ctx context.Context, account merchant.Account) error {
	row, err := m.seal(account)
	if err != nil {
		return err
	}
	err = m.changeSecret(ctx, m.DB.Conn(ctx).NewUpdate().Model(&row).Column("key_name", "sealed_secrets", "rejected", "revision").
		Value("revision", "DEFAULT").WherePK().Returning("store_id"))
	if err != nil {
		return err
	}
	// The current account is the one with the highest revision.
	_, err = m.DB.Exec(ctx, "UPDATE merchant_accounts SET revision = DEFAULT WHERE store_id = $1 AND portone_store_id <> $2 AND replaced_at IS NULL",
		account.Holder, account.PortOneStoreID)
	return err
}
