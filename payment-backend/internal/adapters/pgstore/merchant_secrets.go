package pgstore

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/platform/doctor"
	"lastcall/platform/keyring"
)

// owner ties the ciphertext to its row.
func (r accountRow) owner() string {
	return r.StoreID.String() + "/" + r.PortOneStoreID
}

type secrets struct {
	API     string `json:"api"`
	Webhook string `json:"webhook"`
}

// Reencrypt seals under the first key whatever is under another, and returns how many accounts that was.
// It is safe beside a running service: an account that the seller replaces meanwhile is left alone.
func (m *Merchants) Reencrypt(ctx context.Context) (count int, err error) {
	for {
		accounts, err := m.all(ctx, underOtherKeys, m.Keys.CurrentKey())
		if err != nil || len(accounts) == 0 {
			return count, err
		}
		for _, account := range accounts {
			row, err := m.seal(account)
			if err != nil {
				return count, err
			}
			update := m.DB.Conn(ctx).NewUpdate().Model(&row).Column("key_name", "sealed_secrets").WherePK().Where("revision = ?", row.Revision)
			if _, err := update.Exec(ctx); err != nil {
				return count, err
			}
			count++
		}
	}
}

// ExamineKeys opens one account under each key that is in use.
func (m *Merchants) ExamineKeys(ctx context.Context) error {
	_, err := m.all(ctx, accountTable.Select("WHERE revision IN (SELECT max(revision) FROM merchant_accounts GROUP BY key_name)"))
	return doctor.Blame("ENCRYPTION_KEYS", err)
}

func (m *Merchants) seal(account merchant.Account) (accountRow, error) {
	row := accountRow{
		StoreID: account.Holder, PortOneStoreID: account.PortOneStoreID, ChannelKey: account.ChannelKey, Provider: account.Provider, Revision: account.Revision,
		TestMode: account.TestMode, SharedBy: uuid.NullUUID{UUID: account.SharedBy, Valid: account.SharedBy != uuid.Nil},
	}
	plain, err := json.Marshal(secrets{API: account.APISecret.Reveal(), Webhook: account.WebhookSecret.Reveal()})
	sealed := m.Keys.Seal(plain, row.owner())
	row.KeyName, row.SealedSecrets = sealed.KeyName, sealed.Ciphertext
	return row, err
}

func (m *Merchants) open(row accountRow) (merchant.Account, error) {
	plain, err := m.Keys.Open(keyring.Sealed{KeyName: row.KeyName, Ciphertext: row.SealedSecrets}, row.owner())
	if err != nil {
		return merchant.Account{}, fmt.Errorf("open the secrets of store %s: %w", row.StoreID, err)
	}
	var opened secrets
	err = json.Unmarshal(plain, &opened)
	return merchant.Account{
		Ref:        merchant.Ref{Holder: row.StoreID, PortOneStoreID: row.PortOneStoreID},
		ChannelKey: row.ChannelKey, Provider: row.Provider, Revision: row.Revision, Rejected: row.Rejected, ActiveAt: row.ActiveAt.UTC(),
		ReplacedAt: row.ReplacedAt.UTC(), TestMode: row.TestMode, SharedBy: row.SharedBy.UUID,
		APISecret: merchant.NewSecret(opened.API), WebhookSecret: merchant.NewSecret(opened.Webhook),
	}, err
}
