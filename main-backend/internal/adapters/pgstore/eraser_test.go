package pgstore_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/pgstore/catalogpg"
	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/adapters/pgstore/privacypg"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/privacyports"
)

func TestAnUnconfirmedPaymentKeepsItsStoreAndItsCustomersContact(t *testing.T) {
	b := newBakery(t)
	ctx, eraser, profiles, ended := t.Context(), &identitypg.PersonalData{DB: b.db}, &identitypg.Profiles{DB: b.db}, b.collected(b.offer(5))
	require.NoError(t, profiles.Save(ctx, ended.CustomerID, account.Profile{Phone: "010-1234-5678"}))
	_, err := b.db.Exec(ctx, "UPDATE orders SET payment_unconfirmed = true")
	require.NoError(t, err)
	for range 2 {
		b.eraseAccount(ended.CustomerID)
	}

	kept := account.Contact{Email: "a@example.com", Phone: "010-1234-5678"}
	for i, want := range []account.Contact{kept, kept, {}} { // The second pass comes before the next check.
		now := fixture.Noon.Add(time.Duration(i) * 30 * time.Minute)
		require.NoError(t, eraser.DropContacts(ctx, now, now.Add(time.Hour)))
		contact, err := profiles.Contact(ctx, ended.CustomerID)
		require.NoError(t, err)
		assert.Equal(t, want, contact)
		busy, err := (&orderingpg.PersonalData{DB: b.db}).AnyUnfinished(ctx, b.store.ID)
		require.NoError(t, err)
		assert.Equal(t, i == 0, busy)

		_, err = b.db.Exec(ctx, "UPDATE orders SET payment_unconfirmed = false")
		require.NoError(t, err)
	}
}

func TestAStoreThatIsSuspendedAtTheLastMomentIsNotErased(t *testing.T) {
	b := newBakery(t)
	shop := store.Restore(b.store)
	require.NoError(t, shop.Suspend("", fixture.Noon))
	require.NoError(t, b.stores.Save(t.Context(), shop.State()))

	erased, err := (&catalogpg.PersonalData{DB: b.db}).MarkErased(t.Context(), b.store.ID, fixture.Noon)

	require.NoError(t, err)
	assert.False(t, erased)
}

func TestWhatTheFirstReleaseErasedIsPassedOn(t *testing.T) {
	r := newFirstRelease(t)
	r.exec(`
		UPDATE stores SET erased_at = now();
		INSERT INTO accounts VALUES (?2, 'customer', 'google', NULL, NULL, NULL, 'ko', '', false, '', NULL, NULL, now(), now(), now());
		INSERT INTO accounts VALUES (gen_random_uuid(), 'customer', 'google', '2', NULL, NULL, 'ko', '', false, '', NULL, NULL, now())`)
	require.NoError(t, r.db.Migrate(t.Context(), pgstore.Migrations))

	queued := all(t, (&privacypg.PendingErasures{DB: r.db}).All(t.Context()))

	assert.ElementsMatch(t, []privacyports.Erased{{ID: r.day.StoreID, IsStore: true}, {ID: r.product}}, queued)
}
