package pgstore_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/adapters/pgstore"
	"lastcall/payment-backend/internal/domain/merchant"
	f "lastcall/payment-backend/internal/fixture"
)

func TestASharedAccountIsListedOnceForAllItsStores(t *testing.T) {
	db, _ := newDB(t)
	ctx := t.Context()
	accounts, schedule, now := merchants(t, db, "first"), &pgstore.Reconciliations{DB: db}, f.Now
	oldest, busy, apart := f.Account(), f.Account(), f.Account()
	oldest.Holder, busy.Holder, apart.Holder = uuid.UUID{1}, uuid.UUID{2}, uuid.UUID{3}
	oldest.SharedBy, busy.SharedBy = f.SellerID, f.SellerID
	for _, account := range []merchant.Account{oldest, busy, apart} {
		require.NoError(t, accounts.Put(ctx, account, now))
	}
	require.NoError(t, schedule.Wake(ctx, busy.Ref, now))

	due := must(schedule.Claim(ctx, now, now.Add(time.Second), 10))(t)
	require.Len(t, due, 2)
	for _, one := range due {
		assert.Equal(t, one.Account != apart.Ref, one.ActiveAt.Equal(now), "one busy store keeps the shared account busy")
		require.NoError(t, schedule.Complete(ctx, one, now.Add(time.Hour)))
	}

	assert.Empty(t, must(schedule.Claim(ctx, now.Add(time.Minute), now, 10))(t))
	for holder, listed := range map[uuid.UUID]int{oldest.Holder: 1, busy.Holder: 0, apart.Holder: 1} {
		assert.Len(t, must(accounts.ToList(ctx, holder))(t), listed)
	}
	assert.Len(t, must(accounts.AtWebhook(ctx, f.SellerID))(t), 1)
}
