package pgstore_test

import (
	"context"
	"encoding/base64"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/pgstore/catalogpg"
	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
)

// bakery is a fresh database with one published store whose business day is open.
type bakery struct {
	t        *testing.T
	db       *postgres.DB
	accounts *identitypg.Accounts
	stores   *catalogpg.Stores
	days     *catalogpg.Days
	products *catalogpg.Products
	offers   *catalogpg.Offers
	orders   *orderingpg.Orders
	store    store.State
	day      store.Day
}

func newBakery(t *testing.T) *bakery {
	t.Helper()
	t.Parallel()
	var key keyring.Key
	require.NoError(t, key.UnmarshalText([]byte("test:"+base64.StdEncoding.EncodeToString(make([]byte, 32)))))
	db := postgrestest.New(t, pgstore.Migrations)
	b := &bakery{
		t: t, db: db,
		accounts: &identitypg.Accounts{DB: db, Keys: keyring.New(keyring.Config{Keys: []keyring.Key{key}})},
		stores:   &catalogpg.Stores{DB: db}, days: &catalogpg.Days{DB: db}, products: &catalogpg.Products{DB: db},
		offers: &catalogpg.Offers{DB: db}, orders: &orderingpg.Orders{DB: db},
	}
	shop := fixture.Store(t, b.enrol(account.Seller))
	require.NoError(t, shop.Publish(true, store.Vetting{}, fixture.Noon))
	b.day, _ = shop.OpenDueDay(calendar.Window{}, fixture.Noon)
	b.store = shop.State()
	require.NoError(t, b.stores.Save(t.Context(), b.store))
	require.NoError(t, b.days.Save(t.Context(), b.day))
	return b
}

func (b *bakery) enrol(role account.Role) uuid.UUID {
	identity := account.Identity{Link: account.Link{Provider: account.Google, Subject: uuid.NewString()}, Email: "a@example.com", EmailVerified: true}
	state, err := b.accounts.Enrol(b.t.Context(), uuid.New(), role, identity, fixture.Noon)
	require.NoError(b.t, err)
	return state.ID
}

func (b *bakery) eraseAccount(id uuid.UUID) {
	require.NoError(b.t, (&identitypg.PersonalData{DB: b.db}).EraseAccount(b.t.Context(), id))
}

func (b *bakery) offer(quantity int) stock.Offer {
	offer := fixture.Offer(1000, quantity)
	offer.Product.StoreID = b.store.ID
	require.NoError(b.t, b.products.Save(b.t.Context(), offer.Product))
	require.NoError(b.t, b.offers.Open(b.t.Context(), b.day.ID()))
	return offer
}

func (b *bakery) conditions() order.Conditions {
	in := fixture.Conditions()
	in.StoreDay.Day = b.day
	return in
}

// add stores the order as a new customer's.
func (b *bakery) add(o *order.Order) order.State {
	state := o.State()
	state.CustomerID = b.enrol(account.Customer)
	require.NoError(b.t, b.orders.Add(b.t.Context(), state))
	return state
}

func (b *bakery) book(ctx context.Context, entries ...ledger.Entry) []ledger.Entry {
	stored, err := (&orderingpg.Ledger{DB: b.db}).Append(ctx, entries)
	require.NoError(b.t, err)
	return stored
}

func (b *bakery) move(ctx context.Context, moves ...stock.Move) error {
	_, err := b.offers.Move(ctx, b.day.ID(), moves)
	return err
}

func (b *bakery) levels() []stock.Level {
	offers, err := b.offers.ListOfDay(b.t.Context(), b.day.ID())
	require.NoError(b.t, err)
	return stock.Levels(offers)
}

// begin runs work in a transaction that stays open until the returned function commits it.
func (b *bakery) begin(work func(context.Context) error) (commit func()) {
	worked, release, done := make(chan error), make(chan struct{}), make(chan error, 1)
	go func() {
		done <- b.db.InTx(b.t.Context(), func(ctx context.Context) error {
			worked <- work(ctx)
			<-release
			return nil
		})
	}()
	require.NoError(b.t, <-worked)
	return func() {
		close(release)
		require.NoError(b.t, <-done)
	}
}

// awaitBlocked returns once so many of the database's sessions wait for a lock.
func (b *bakery) awaitBlocked(sessions int) {
	for blocked := 0; blocked < sessions; {
		require.NoError(b.t, b.db.Conn(b.t.Context()).NewRaw(
			"SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'",
		).Scan(b.t.Context(), &blocked))
	}
}
