package pgstore_test

import (
	"crypto/sha256"
	"encoding/base64"
	"os"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/adapters/pgstore"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/provider"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
)

func merchants(t *testing.T, db *postgres.DB, keyNames ...string) *pgstore.Merchants {
	keys := make([]keyring.Key, len(keyNames))
	for i, name := range keyNames {
		secret := sha256.Sum256([]byte(name))
		require.NoError(t, keys[i].UnmarshalText([]byte(name+":"+base64.StdEncoding.EncodeToString(secret[:]))))
	}
	return &pgstore.Merchants{DB: db, Keys: keyring.New(keyring.Config{Keys: keys})}
}

func TestTheLastAccountPutIsCurrentAndEarlierOnesStay(t *testing.T) {
	db, _ := newDB(t)
	store, ctx, first, second := merchants(t, db, "key"), t.Context(), f.Account(), f.Account()
	second.PortOneStoreID, second.Revision = "store-2", 2

	require.NoError(t, store.Put(ctx, first, f.Now))
	require.NoError(t, store.Put(ctx, second, f.Now))
	assert.Equal(t, second, must(store.Current(ctx, f.StoreID))(t))
	require.NoError(t, store.SetRejected(ctx, first, true))
	assert.True(t, must(store.Get(ctx, first.Ref))(t).Rejected)

	replaced := first
	replaced.APISecret, replaced.Revision = merchant.NewSecret("api-secret-2"), 3
	require.NoError(t, store.Put(ctx, replaced, f.Now))
	require.NoError(t, store.SetRejected(ctx, first, true), "late news of the old secret")
	second.ReplacedAt = f.Now
	assert.Equal(t, []merchant.Account{replaced, second}, must(store.OfStore(ctx, f.StoreID))(t))
}

func TestAGatewayBelongsToItsChannelKey(t *testing.T) {
	db, _ := newDB(t)
	store, ctx, first, second := merchants(t, db, "key"), t.Context(), f.Account(), f.Account()
	second.ChannelKey = "channel-key-2"
	require.NoError(t, store.Put(ctx, first, f.Now))

	require.NoError(t, store.SetProvider(ctx, first, "KCP_V2"))
	assert.Equal(t, provider.Name("KCP_V2"), must(store.Current(ctx, f.StoreID))(t).Provider)
	assert.Equal(t, provider.Name("KCP_V2"), must(merchants(t, db, "after a lost key").ProviderOf(ctx, first))(t))
	assert.Equal(t, provider.Unknown, must(store.ProviderOf(ctx, second))(t))

	require.NoError(t, store.Put(ctx, second, f.Now))
	require.NoError(t, store.SetProvider(ctx, first, "KCP_V2"), "late news of the old channel")
	assert.Equal(t, provider.Unknown, must(store.Current(ctx, f.StoreID))(t).Provider)
}

func TestAnAccountFromBeforeGatewaysWereStoredOpens(t *testing.T) {
	db, _ := newDB(t)
	store, ctx := merchants(t, db, "key"), t.Context()
	require.NoError(t, store.Put(ctx, f.Account(), f.Now))
	must(db.Conn(ctx).ExecContext(ctx, "ALTER TABLE merchant_accounts DROP COLUMN pg_provider"))(t)
	script := must(os.ReadFile("migrations/0003_gateway_of_account.sql"))(t)

	must(db.Conn(ctx).ExecContext(ctx, string(script)))(t)

	assert.Equal(t, f.Account(), must(store.Current(ctx, f.StoreID))(t))
}

func TestSecretsAreSealedAndMoveToANewKey(t *testing.T) {
	db, _ := newDB(t)
	ctx := t.Context()
	require.NoError(t, merchants(t, db, "old").Put(ctx, f.Account(), f.Now))
	var sealed []byte
	require.NoError(t, db.Conn(ctx).QueryRowContext(ctx, "SELECT sealed_secrets FROM merchant_accounts").Scan(&sealed))
	assert.NotContains(t, string(sealed), f.Form().APISecret)
	_, err := merchants(t, db, "new").Reencrypt(ctx)
	assert.ErrorContains(t, err, `no key named "old"`)

	assert.Equal(t, 1, must(merchants(t, db, "new", "old").Reencrypt(ctx))(t))
	assert.Zero(t, must(merchants(t, db, "new", "old").Reencrypt(ctx))(t))

	assert.Equal(t, f.Account(), must(merchants(t, db, "new").Current(ctx, f.StoreID))(t))
}

func TestErasingLeavesThePayments(t *testing.T) {
	db, payments := newDB(t, f.Open())
	store, withdrawals, ctx := merchants(t, db, "key"), pgstore.Withdrawals{DB: db}, t.Context()
	require.NoError(t, store.Put(ctx, f.Account(), f.Now))
	require.NoError(t, withdrawals.Add(ctx, f.StoreID))
	require.NoError(t, withdrawals.Add(ctx, f.StoreID))
	assert.Equal(t, []uuid.UUID{f.StoreID}, must(withdrawals.After(ctx, uuid.Nil, f.Now, 5))(t))
	assert.True(t, must(payments.AnyUnfinished(ctx, f.StoreID))(t))
	require.NoError(t, payments.Save(ctx, f.Paid()))
	assert.False(t, must(payments.AnyUnfinished(ctx, f.StoreID))(t))
	soldAt := f.Paid().Charge.AnnouncedAt
	for cutOff, recent := range map[time.Time]bool{soldAt.Add(-time.Second): true, soldAt: false} {
		assert.Equal(t, recent, must(withdrawals.SoldSince(ctx, f.StoreID, cutOff))(t))
		assert.Equal(t, recent, len(must(withdrawals.After(ctx, uuid.Nil, cutOff, 5))(t)) == 0)
	}

	require.NoError(t, withdrawals.Erase(ctx, f.StoreID))

	assert.Empty(t, must(store.OfStore(ctx, f.StoreID))(t))
	assert.Empty(t, must(withdrawals.After(ctx, uuid.Nil, f.Now, 5))(t))
	assert.Equal(t, f.Paid(), must(payments.Get(ctx, f.PaymentID))(t))
}

func TestReconciliationResumesFromTheLastCompleteListing(t *testing.T) {
	db, _ := newDB(t)
	store, schedule, ctx := merchants(t, db, "key"), pgstore.Reconciliations{DB: db}, t.Context()
	require.NoError(t, store.Put(ctx, f.Account(), f.Now))
	retryAt, nextAt := f.Now.Add(time.Minute), f.Now.Add(time.Hour)

	done := must(schedule.Claim(ctx, f.Now, retryAt, 5))(t)[0]
	assert.Empty(t, must(schedule.Claim(ctx, f.Now, retryAt, 5))(t))
	assert.Equal(t, []ports.Reconciliation{done}, must(schedule.Claim(ctx, retryAt, retryAt, 5))(t))

	done.ListedUntil = done.ListedUntil.Add(time.Second)
	require.NoError(t, schedule.Complete(ctx, done, nextAt))
	require.NoError(t, store.Put(ctx, f.Account(), f.Now))
	assert.Empty(t, must(schedule.Claim(ctx, retryAt, retryAt, 5))(t))
	assert.Equal(t, []ports.Reconciliation{done}, must(schedule.Claim(ctx, nextAt, nextAt, 5))(t))

	require.NoError(t, store.SetRejected(ctx, must(store.Get(ctx, f.Account().Ref))(t), true))
	assert.Empty(t, must(schedule.Claim(ctx, nextAt, nextAt, 5))(t))
	assert.Len(t, must(schedule.Claim(ctx, nextAt.Add(time.Hour), nextAt, 5))(t), 1, "a rejected secret is tried again each hour")
}

func TestACheckoutDuringAnIdleAccountsListingKeepsItDue(t *testing.T) {
	db, _ := newDB(t)
	store, schedule, ctx := merchants(t, db, "key"), pgstore.Reconciliations{DB: db}, t.Context()
	require.NoError(t, store.Put(ctx, f.Account(), f.Now))
	idle := must(schedule.Claim(ctx, f.Now, f.Now.Add(time.Minute), 5))(t)[0]

	require.NoError(t, schedule.Wake(ctx, f.Account().Ref, f.Now))
	require.NoError(t, schedule.Complete(ctx, idle, f.Now.Add(time.Hour)))
	require.NoError(t, store.Put(ctx, f.Account(), f.Now))

	due := must(schedule.Claim(ctx, f.Now, f.Now, 5))(t)
	require.Len(t, due, 1)
	assert.Equal(t, f.Now, due[0].ActiveAt)
}
