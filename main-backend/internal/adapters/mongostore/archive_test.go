package mongostore

import (
	"context"
	"crypto/rand"
	"log/slog"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.mongodb.org/mongo-driver/v2/bson"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/breaker"
	"lastcall/platform/testenv"
)

func newHistory(t *testing.T) *Archive {
	t.Helper()
	t.Parallel()
	client, closeClient, err := Open(Config{URL: testenv.Get(t, "TEST_MONGODB_URL"), Timeout: time.Minute},
		breaker.NewRegistry(breaker.Config{Failures: 5}, slog.New(slog.DiscardHandler)))
	require.NoError(t, err)
	client.database = "test_" + rand.Text()
	db, err := client.db(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, db.Drop(context.WithoutCancel(t.Context())))
		closeClient()
	})
	return NewArchive(client)
}

func refunded(t *testing.T, in order.Conditions) order.State {
	t.Helper()
	o := fixture.Paid(t, in, 1, fixture.Offer(1000, 1))
	require.NoError(t, o.CancelByCustomer("call me on 010-1234-5678", in.Now))
	o.RecordTotals(order.Totals{Charged: 1000, Refunded: 1000}, in.Now)
	return o.State()
}

func copyInto(t *testing.T, archive *Archive, states ...order.State) []order.State {
	t.Helper()
	conflicts, err := archive.Copy(t.Context(), states)
	require.NoError(t, err)
	return conflicts
}

func TestACopyReadsBackWholeAndIsNeverReplacedByAnOlderOne(t *testing.T) {
	archive, newer := newHistory(t), refunded(t, fixture.Conditions())
	older := newer
	older.Version, older.Refund = newer.Version-1, order.Refund{}
	twin := older
	twin.Version = newer.Version
	for _, state := range []order.State{older, newer, newer} {
		assert.Empty(t, copyInto(t, archive, state))
	}
	for _, state := range []order.State{older, twin} {
		assert.Equal(t, []order.State{newer}, copyInto(t, archive, refunded(t, fixture.Conditions()), state))
	}

	got, err := archive.Get(t.Context(), newer.ID)
	require.NoError(t, err)
	assert.Equal(t, newer, got)
	_, err = archive.Get(t.Context(), uuid.New())
	assert.ErrorIs(t, err, order.ErrNotFound)
}

func TestOrdersOfOneInstantArePagedByIdAndScrubbedByOwner(t *testing.T) {
	archive, in := newHistory(t), fixture.Conditions()
	first, second, third := refunded(t, in), refunded(t, in), refunded(t, in)
	copyInto(t, archive, second, third, first, refunded(t, fixture.Conditions()))
	require.NoError(t, archive.Scrub(t.Context(), orderingports.OrderFilter{CustomerID: first.CustomerID}))

	got, err := archive.List(t.Context(), orderingports.OrderFilter{StoreID: in.StoreDay.StoreID}, &orderingports.OrderKey{PlacedAt: third.PlacedAt, ID: third.ID}, 10)
	require.NoError(t, err)
	for i := range first.Timeline {
		first.Timeline[i].Note = ""
	}
	assert.Equal(t, []order.State{second, first}, got)
}

func TestACopyTellsUnknownAllergensFromNone(t *testing.T) {
	archive := newHistory(t)
	for _, allergens := range [][]food.Allergen{nil, {}, {"egg"}} {
		state := refunded(t, fixture.Conditions())
		state.Lines[0].Allergens = allergens
		copyInto(t, archive, state)
		got, err := archive.Get(t.Context(), state.ID)
		require.NoError(t, err)
		assert.Equal(t, state, got)
	}
}

func TestADocumentWithoutTermsOpensWithUnknownOnes(t *testing.T) {
	archive, state := newHistory(t), refunded(t, fixture.Conditions())
	copyInto(t, archive, state)
	db, err := archive.client.db(t.Context())
	require.NoError(t, err)
	_, err = db.Collection("orders").UpdateByID(t.Context(), state.ID,
		bson.M{"$unset": bson.M{"store_phone": "", "store_address": "", "no_show_policy": "", "lines.$[].allergens": ""}})
	require.NoError(t, err)

	got, err := archive.Get(t.Context(), state.ID)
	require.NoError(t, err)
	state.StorePhone, state.StoreAddress, state.NoShowPolicy = "", store.Address{}, ""
	assert.Equal(t, state, got)
}
