package pgstore

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
)

const (
	isAccount = "store_id = ? AND portone_store_id = ?"
	isChannel = isAccount + " AND channel_key = ?"
	// marketplace is merchant.Marketplace.
	marketplace = "'ffffffff-ffff-ffff-ffff-ffffffffffff'::uuid"
)

type accountRow struct {
	bun.BaseModel `bun:"table:merchant_accounts"`

	StoreID        uuid.UUID `bun:",pk"`
	PortOneStoreID string    `bun:"portone_store_id,pk"`
	ChannelKey     string
	Provider       provider.Name `bun:"pg_provider"`
	KeyName        string
	SealedSecrets  []byte
	Revision       int64 `bun:",nullzero"`
	Rejected       bool
	ActiveAt       time.Time `bun:",nullzero"`
	ReplacedAt     time.Time `bun:",nullzero"`
	TestMode       bool
	SharedBy       uuid.NullUUID
}

var (
	accountTable    = postgres.TableOf[accountRow]()
	accountsOfStore = accountTable.Select("WHERE store_id = $1 ORDER BY revision DESC")
	currentAccount  = accountsOfStore + " LIMIT 1"
	accountByRef    = accountTable.Select("WHERE store_id = $1 AND portone_store_id = $2")
	shareAccount    = accountByRef + " FOR SHARE"
	accountForSales = accountTable.Select("WHERE store_id = " + salesHolder("$1") + " ORDER BY revision DESC LIMIT 1")
	accountsOpenTo  = accountTable.Select("WHERE store_id IN ($1, " + marketplace + ") ORDER BY store_id <> " + salesHolder("$1") + ", revision DESC")
	underOtherKeys  = accountTable.Select("WHERE key_name <> $1 LIMIT 100")
)

// salesHolder is who holds the account that a store's new payments go to.
func salesHolder(storeID postgres.Statement) postgres.Statement {
	return `(SELECT coalesce((
		SELECT ` + marketplace + ` FROM payout_accounts payout WHERE payout.store_id = ` + storeID + `
			AND (preferred OR NOT EXISTS (SELECT FROM merchant_accounts own WHERE own.store_id = payout.store_id))), ` + storeID + `))`
}

// Merchants implements ports.Merchants. Secrets are sealed before they reach the database.
type Merchants struct {
	DB   *postgres.DB
	Keys *keyring.Ring
}

func (m *Merchants) Put(ctx context.Context, account merchant.Account, now time.Time) error {
	row, err := m.seal(account)
	if err != nil {
		return err
	}
	_, err = m.DB.Exec(ctx, "UPDATE merchant_accounts SET replaced_at = $3 WHERE store_id = $1 AND portone_store_id <> $2 AND replaced_at IS NULL",
		account.Holder, account.PortOneStoreID, now)
	if err != nil {
		return err
	}
	row.Revision = 0 // The sequence gives the next.
	return m.changeSecret(ctx, m.DB.Conn(ctx).NewInsert().Model(&row).ExcludeColumn("active_at").
		On("CONFLICT (store_id, portone_store_id) DO UPDATE").Returning("store_id"))
}

func (m *Merchants) Current(ctx context.Context, storeID uuid.UUID) (merchant.Account, error) {
	return m.one(ctx, currentAccount, storeID)
}

func (m *Merchants) ForSales(ctx context.Context, storeID uuid.UUID) (merchant.Account, error) {
	return m.one(ctx, accountForSales, storeID)
}

func (m *Merchants) OpenTo(ctx context.Context, storeID uuid.UUID) ([]merchant.Account, error) {
	return m.all(ctx, accountsOpenTo, storeID)
}

func (m *Merchants) Get(ctx context.Context, ref merchant.Ref) (merchant.Account, error) {
	return m.one(ctx, accountByRef, ref.Holder, ref.PortOneStoreID)
}

func (m *Merchants) LockShared(ctx context.Context, ref merchant.Ref) (merchant.Account, error) {
	return m.one(ctx, shareAccount, ref.Holder, ref.PortOneStoreID)
}

func (m *Merchants) OfStore(ctx context.Context, storeID uuid.UUID) ([]merchant.Account, error) {
	return m.all(ctx, accountsOfStore, storeID)
}

func (m *Merchants) AnyShared(ctx context.Context, storeID uuid.UUID, others []uuid.UUID) (bool, error) {
	shared, err := postgres.All[accountRow](ctx, m.DB, `
		SELECT portone_store_id FROM merchant_accounts WHERE store_id = $1
		INTERSECT SELECT portone_store_id FROM merchant_accounts WHERE store_id = ANY ($2)
		EXCEPT SELECT portone_store_id FROM merchant_accounts WHERE store_id = `+marketplace, storeID, others)
	return len(shared) > 0, err
}

func (m *Merchants) SetRejected(ctx context.Context, account merchant.Account, rejected bool) error {
	return m.changeSecret(ctx, m.DB.Conn(ctx).NewUpdate().Table("merchant_accounts").Set("rejected = ?", rejected).
		Where("?", isCopyOf(account.Ref, bun.SafeQuery("revision = ?", account.Revision))).Where("rejected <> ?", rejected).Returning("store_id"))
}

// changeSecret runs the statement, and lists the store that it returns for SecretChanges.
func (m *Merchants) changeSecret(ctx context.Context, statement schema.QueryAppender) error {
	_, err := m.DB.Conn(ctx).ExecContext(ctx, `
		WITH changed AS (?) INSERT INTO secret_changes SELECT store_id FROM changed
		ON CONFLICT (store_id) DO UPDATE SET changed_at = clock_timestamp()`, statement)
	return err
}

func (m *Merchants) ProviderOf(ctx context.Context, account merchant.Account) (name provider.Name, err error) {
	err = m.DB.Conn(ctx).NewSelect().Table("merchant_accounts").Column("pg_provider").
		Where(isChannel, account.Holder, account.PortOneStoreID, account.ChannelKey).Scan(ctx, &name)
	if errors.Is(err, sql.ErrNoRows) {
		return provider.Unknown, nil
	}
	return name, err
}

func (m *Merchants) SetProvider(ctx context.Context, account merchant.Account, name provider.Name) error {
	_, err := m.DB.Conn(ctx).NewUpdate().Table("merchant_accounts").Set("pg_provider = ?", name).
		Where("? AND channel_key = ?", isCopyOf(account.Ref, always), account.ChannelKey).Exec(ctx)
	return err
}

func (m *Merchants) one(ctx context.Context, statement postgres.Statement, args ...any) (merchant.Account, error) {
	row, err := postgres.One[accountRow](ctx, m.DB, statement, args...)
	if err != nil {
		return merchant.Account{}, orNotFound(err, "payment info")
	}
	return m.open(row)
}

func (m *Merchants) all(ctx context.Context, statement postgres.Statement, args ...any) (accounts []merchant.Account, err error) {
	rows, err := postgres.All[accountRow](ctx, m.DB, statement, args...)
	if err != nil {
		return nil, err
	}
	accounts = make([]merchant.Account, len(rows))
	for i, row := range rows {
		if accounts[i], err = m.open(row); err != nil {
			return nil, err
		}
	}
	return accounts, nil
}
