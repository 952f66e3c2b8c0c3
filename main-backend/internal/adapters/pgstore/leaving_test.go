package pgstore_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore/catalogpg"
	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/queue"
)

// collected stores an order of two units that was accepted with a note and picked up.
func (b *bakery) collected(offer stock.Offer) order.State {
	o := fixture.Paid(b.t, b.conditions(), 2, offer)
	require.NoError(b.t, o.Accept("for the regular with the dog", fixture.Noon))
	require.NoError(b.t, o.Redeem(fixture.Noon))
	require.NoError(b.t, b.move(b.t.Context(), stock.Move{ProductID: offer.ProductID, Sold: 2}))
	return b.add(o)
}

func TestOnlyTheVersionThatWasCopiedLeavesAndTheAuditStillAddsUp(t *testing.T) {
	b := newBakery(t)
	offer, archivable := b.offer(10), &orderingpg.Archivable{DB: b.db}
	leaves, changes := b.collected(offer), b.collected(offer)
	due := func() []order.State {
		offers, err := (&financepg.AuditRecords{DB: b.db}).Offers(t.Context(), b.day.StoreID, audit.Period{})
		require.NoError(t, err)
		assert.Empty(t, offers[0].Check())
		return all(t, archivable.Due(t.Context(), fixture.Noon))
	}

	copied := due()
	require.Len(t, copied, 2)
	changes.Version++
	require.NoError(t, b.orders.Save(t.Context(), changes))
	require.NoError(t, archivable.Remove(t.Context(), copied, fixture.Noon))
	assertSame(t, []order.State{changes}, due())

	for range 2 {
		require.NoError(t, archivable.Unarchive(t.Context(), leaves, fixture.Noon.Add(time.Hour)))
	}
	require.NoError(t, archivable.Remove(t.Context(), copied, fixture.Noon), "a slower replica's delete")
	assert.Len(t, due(), 1)
	back, err := b.orders.Get(t.Context(), leaves.ID)
	require.NoError(t, err)
	assertSame(t, leaves, back)
}

func TestAnOrderThatIsKeptDoesNotLeaveAlthoughItWasCopied(t *testing.T) {
	b := newBakery(t)
	offer, archivable, later := b.offer(10), &orderingpg.Archivable{DB: b.db}, fixture.Noon.Add(time.Hour)
	stays, leaves := b.collected(offer), b.collected(offer)
	copied := all(t, archivable.Due(t.Context(), fixture.Noon))
	keep := func(state order.State) bool {
		kept, err := archivable.Keep(t.Context(), state.ID, later)
		require.NoError(t, err)
		return kept
	}

	require.True(t, keep(stays))
	require.NoError(t, archivable.Remove(t.Context(), copied, fixture.Noon))

	assert.True(t, keep(stays))
	assert.False(t, keep(leaves))
}

func TestErasureLeavesAmountsAndQueuesTheUnlink(t *testing.T) {
	b := newBakery(t)
	ctx, stores, sold := t.Context(), &catalogpg.PersonalData{DB: b.db}, b.collected(b.offer(5))
	link := account.Link{Provider: account.Naver, Subject: "subject", UnlinkToken: "token"}
	person, err := b.accounts.Enrol(ctx, uuid.New(), account.Customer, account.Identity{Link: link, Email: "b@example.com"}, fixture.Noon)
	require.NoError(t, err)

	b.eraseAccount(person.ID)
	anonymous, err := b.accounts.Get(ctx, person.ID)
	require.NoError(t, err)
	assert.True(t, anonymous.Anonymous)
	assert.Empty(t, anonymous.Email)
	unlinks := &identitypg.Unlinks{DB: b.db, Keys: b.accounts.Keys}
	claimed, err := unlinks.Claim(ctx, 10, time.Hour)
	require.NoError(t, err)
	assert.Equal(t, []queue.Item[identityports.Unlink]{{ID: person.ID, Attempts: 1, Value: identityports.Unlink{Link: link}}}, claimed)
	require.NoError(t, unlinks.Remove(ctx, person.ID))

	require.NoError(t, (&orderingpg.PersonalData{DB: b.db}).Scrub(ctx, orderingports.OrderFilter{CustomerID: sold.CustomerID}))
	scrubbed, err := b.orders.Get(ctx, sold.ID)
	require.NoError(t, err)
	sold.Timeline[2].Note = ""
	sold.Version++
	assertSame(t, sold, scrubbed)

	for _, want := range []bool{true, false} {
		first, err := stores.MarkErased(ctx, b.store.ID, fixture.Noon)
		require.NoError(t, err)
		assert.Equal(t, want, first)
	}
	image := uuid.New()
	b.store.Images = []uuid.UUID{image}
	require.NoError(t, b.stores.Save(ctx, b.store))
	require.NoError(t, stores.EraseStore(ctx, b.store.ID))
	removals, err := (&catalogpg.ImageRemovals{DB: b.db}).Claim(ctx, 10, time.Hour)
	require.NoError(t, err)
	assert.Equal(t, []queue.Item[uuid.UUID]{{ID: image, Attempts: 1, Value: image}}, removals)
	erased, err := b.stores.Get(ctx, b.store.ID)
	require.NoError(t, err)
	assert.Empty(t, erased.Name+erased.Phone+erased.Address.Street)
}

func TestReportsCountEveryEntry(t *testing.T) {
	b := newBakery(t)
	entry := func(kind ledger.Kind, paymentID string, units int, amount money.KRW) ledger.Entry {
		return ledger.Entry{Kind: kind, At: fixture.Noon, Day: b.day.ID(), PaymentID: paymentID, Units: units, Amount: amount}
	}
	entries := []ledger.Entry{entry(ledger.Refund, "kept", 1, 1000), entry(ledger.Sale, "console", 2, 2000), entry(ledger.Refund, "console", 0, 2000)}
	for range 2500 {
		entries = append(entries, entry(ledger.Sale, "kept", 1, 1000))
	}
	b.book(t.Context(), entries...)
	reports, period := &financepg.Reports{DB: b.db}, ledger.Period{From: b.day.Date, To: b.day.Date}

	days, err := reports.Days(t.Context(), b.store.ID, period)
	require.NoError(t, err)
	assert.Equal(t, []ledger.DatedTotals{{Date: b.day.Date, Totals: ledger.Totals{Gross: 2_502_000, Refunded: 3000, Orders: 2}}}, days)

	read := 0
	for _, err := range reports.Entries(t.Context(), b.store.ID, period) {
		require.NoError(t, err)
		read++
	}
	assert.Len(t, entries, read)
}
