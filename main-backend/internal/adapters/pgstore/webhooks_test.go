package pgstore_test

import (
	"context"
	"encoding/base64"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore/integrationpg"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/integration"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/platform/convert"
	"lastcall/platform/keyring"
)

// tills is a bakery with the integration context's tables.
type tills struct {
	*bakery
	events *integrationpg.Events
}

func newTills(t *testing.T) tills {
	b := newBakery(t)
	return tills{bakery: b, events: &integrationpg.Events{DB: b.db}}
}

func (b tills) happen(ctx context.Context, storeID uuid.UUID, count int) (ids []uuid.UUID) {
	events := make([]feed.Event, count)
	for i := range events {
		events[i] = feed.Event{ID: uuid.New(), Type: feed.OrderPaid, At: fixture.Noon, StoreID: storeID}
		ids = append(ids, events[i].ID)
	}
	assert.NoError(b.t, b.events.Append(ctx, events))
	return ids
}

// follow reads the owner's feed to its end.
func (b tills) follow(cursor string, limit int) (ids []uuid.UUID, next string) {
	reader := integration.Feed{Guard: &catalog.Guard{Stores: b.stores}, Clock: fixture.Clock{}, Events: b.events}
	for {
		read, err := reader.Read(b.t.Context(), access.Actor{Role: access.Seller, AccountID: b.store.SellerID}, cursor, limit)
		require.NoError(b.t, err)
		ids, cursor = append(ids, convert.Slice(read.Events, func(e feed.Event) uuid.UUID { return e.ID })...), read.Next.Cursor()
		if !read.More {
			return ids, cursor
		}
	}
}

func (b tills) subscribe() webhook.Endpoint {
	endpoint := webhook.Endpoint{ID: uuid.New(), OwnerID: b.store.SellerID, Status: webhook.Enabled, CreatedAt: fixture.Noon}
	require.NoError(b.t, (&integrationpg.Endpoints{DB: b.db}).Save(b.t.Context(), endpoint))
	require.NoError(b.t, (&integrationpg.Secrets{DB: b.db, Keys: b.accounts.Keys}).Put(b.t.Context(), endpoint.ID, "whsec_a", fixture.Noon))
	return endpoint
}

func (b tills) rowsOf(table bun.Ident) (count int) {
	require.NoError(b.t, b.db.Conn(b.t.Context()).NewRaw("SELECT count(*) FROM ?", table).Scan(b.t.Context(), &count))
	return count
}

func TestAnEventThatCommitsLateIsNotPassedOver(t *testing.T) {
	b := newTills(t)
	b.subscribe()
	var late []uuid.UUID
	commit := b.begin(func(ctx context.Context) error {
		late = b.happen(ctx, b.store.ID, 1)
		return nil
	})
	early := b.happen(t.Context(), b.store.ID, 1)

	first, cursor := b.follow("", 10)
	commit()
	second, cursor := b.follow(cursor, 10)
	third, _ := b.follow(cursor, 10)

	assert.Equal(t, [][]uuid.UUID{early, late, nil}, [][]uuid.UUID{first, second, third})
	assert.Equal(t, 2, b.rowsOf("webhook_deliveries"))
}

func TestAPublisherThatHadToWaitGoesOnFromTheOthersHead(t *testing.T) {
	b, ahead := newTills(t), feed.Position(time.Now().Add(time.Hour).UnixMicro())
	waiting := b.happen(t.Context(), b.store.ID, 1)
	commit := b.begin(func(ctx context.Context) error {
		return apptest.ErrorOf(b.db.Exec(ctx, "UPDATE event_feed SET head = $1", ahead))
	})
	published := make(chan error)
	go func() { published <- b.events.Publish(t.Context(), fixture.Noon) }()
	b.awaitBlocked(1)
	commit()
	require.NoError(t, <-published)

	read, _ := b.follow(ahead.Cursor(), 10)
	assert.Equal(t, waiting, read)
}

func TestAReaderMissesAndRepeatsNothingWhileManyWriteAndPublish(t *testing.T) {
	b, ctx := newTills(t), t.Context()
	b.subscribe()
	written := make([][]uuid.UUID, 4)
	var writers sync.WaitGroup
	for i := range written {
		writers.Go(func() {
			for range 25 {
				written[i] = append(written[i], b.happen(ctx, b.store.ID, 2)...)
				assert.NoError(t, b.events.Publish(ctx, fixture.Noon))
			}
		})
	}
	var finished atomic.Bool
	go func() {
		writers.Wait()
		finished.Store(true)
	}()

	var read, more []uuid.UUID
	for cursor, last := "", false; !last; {
		last = finished.Load()
		more, cursor = b.follow(cursor, 7)
		read = append(read, more...)
	}
	assert.ElementsMatch(t, slices.Concat(written...), read)
	assert.Equal(t, 200, b.rowsOf("webhook_deliveries"))
}

func TestPagesOfManyStoresKeepTheOrderOfEvents(t *testing.T) {
	b := newTills(t)
	var want []uuid.UUID
	for _, count := range []int{1, 3, 1, 1, 600, 1, 1, 2} {
		branch := fixture.Store(t, b.store.SellerID).State()
		require.NoError(t, b.stores.Save(t.Context(), branch))
		want = slices.Concat(want, b.happen(t.Context(), branch.ID, count), b.happen(t.Context(), b.store.ID, 1))
	}

	for _, limit := range []int{3, 100} {
		read, _ := b.follow("", limit)
		assert.Equal(t, want, read)
	}
}

func TestAnEndpointHasOneHolderUntilItsLeaseRunsOut(t *testing.T) {
	b, ctx := newTills(t), t.Context()
	leases, endpoint := &integrationpg.Leases{DB: b.db}, b.subscribe()
	claim := func() []integrationports.Lease { return apptest.Must(leases.Claim(ctx, fixture.Noon, 10))(t) }
	assert.False(t, apptest.Must(leases.AnyWork(ctx, fixture.Noon))(t))
	b.happen(ctx, b.store.ID, 3)
	require.NoError(t, b.events.Publish(ctx, fixture.Noon))

	dead := claim()
	require.Len(t, dead, 1)
	require.NoError(t, (&integrationpg.Endpoints{DB: b.db}).Save(ctx, endpoint))
	assert.Empty(t, claim())
	assert.False(t, apptest.Must(leases.AnyWork(ctx, fixture.Noon))(t))
	apptest.Must(b.db.Exec(ctx, "UPDATE webhook_endpoints SET leased_until = leased_until - interval '30 seconds'"))(t)
	require.Len(t, claim(), 1)

	_, held, err := leases.Renew(ctx, dead[0])
	require.NoError(t, errors.Join(err, leases.Release(ctx, dead[0])))
	assert.False(t, held)
	assert.Empty(t, claim())
}

func TestWebhookSecretsMoveToANewKey(t *testing.T) {
	b, ctx := newTills(t), t.Context()
	endpoint := b.subscribe()
	under := func(names ...string) *integrationpg.Secrets {
		keys := make([]keyring.Key, len(names))
		for i, name := range names {
			require.NoError(t, keys[i].UnmarshalText([]byte(name+":"+base64.StdEncoding.EncodeToString(make([]byte, 32)))))
		}
		return &integrationpg.Secrets{DB: b.db, Keys: keyring.New(keyring.Config{Keys: keys})}
	}
	assert.ErrorContains(t, under("new").ExamineKeys(ctx), "ENCRYPTION_KEYS")

	assert.Equal(t, 1, apptest.Must(under("new", "test").Reencrypt(ctx))(t))

	assert.NoError(t, under("new").ExamineKeys(ctx))
	assert.Equal(t, []string{"whsec_a"}, apptest.Must(under("new").Valid(ctx, endpoint.ID, fixture.Noon))(t))
}

func TestErasureTakesAnOwnersWebhooksAndAStoresEvents(t *testing.T) {
	b, ctx := newTills(t), t.Context()
	erasure := &integrationpg.PersonalData{DB: b.db}
	left := func() []int {
		return convert.Slice([]bun.Ident{"webhook_endpoints", "webhook_secrets", "webhook_deliveries", "store_events"}, b.rowsOf)
	}
	b.subscribe()
	b.happen(ctx, b.store.ID, 1)
	require.NoError(t, errors.Join(b.events.Publish(ctx, fixture.Noon), erasure.EraseAccount(ctx, uuid.New()), erasure.EraseStore(ctx, uuid.New())))
	assert.Equal(t, []int{1, 1, 1, 1}, left())

	require.NoError(t, erasure.EraseStore(ctx, b.store.ID))
	assert.Equal(t, []int{1, 1, 0, 0}, left())
	b.happen(ctx, b.store.ID, 1)
	require.NoError(t, errors.Join(b.events.Publish(ctx, fixture.Noon), erasure.EraseAccount(ctx, b.store.SellerID)))
	assert.Equal(t, []int{0, 0, 0, 1}, left())
}
