package pgstore_test

import (
	"context"
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/batch"
	"lastcall/platform/convert"
)

const awkward = `O'Brien "빵" \u0000 \ ? ?0 $1 %` + "\n"

// assertSame compares by JSON, which tells nil from empty and ignores how a time holds its zone.
func assertSame(t *testing.T, want, got any) {
	t.Helper()
	wantJSON, err := json.Marshal(want)
	require.NoError(t, err)
	gotJSON, err := json.Marshal(got)
	require.NoError(t, err)
	assert.JSONEq(t, string(wantJSON), string(gotJSON))
}

func TestAStoreReadsBackAsSaved(t *testing.T) {
	b := newBakery(t)
	state := b.store
	state.Introduction, state.Address.WalkingMinutes, state.Links.X = awkward, new(0), "https://x.com/bakery"
	state.Images, state.Suspension = []uuid.UUID{uuid.New()}, store.Suspension{Reason: "reason", ResumesAs: store.Draft}
	state.Schedule.Holidays, state.Policy = []calendar.Date{"2026-05-05"}, store.Policy{AutoAccept: true, NoShow: store.RefundOnNoShow}
	require.NoError(t, b.stores.Save(t.Context(), state))

	got, err := b.stores.Get(t.Context(), state.ID)
	require.NoError(t, err)
	assertSame(t, state, got)

	assert.Equal(t, access.Owner, apptest.Must(b.stores.RoleOf(t.Context(), state.SellerID, state.ID))(t))
	assert.ErrorIs(t, apptest.ErrorOf(b.stores.RoleOf(t.Context(), b.enrol(account.Seller), state.ID)), store.ErrNotFound)
}

func TestAProductKeepsItsZerosAndTellsUnknownAllergensFromNone(t *testing.T) {
	b := newBakery(t)
	state := b.offer(8).Product
	state.DailyQuantity, state.Markdowns = 0, []food.Markdown{{MinutesBeforePickupEnd: 30, DiscountPercent: 50}}
	for _, allergens := range [][]food.Allergen{{"egg", "soy"}, {}, nil} {
		state.Allergens = allergens
		require.NoError(t, b.products.Save(t.Context(), state))
		got, err := b.products.Get(t.Context(), b.store.ID, state.ID)
		require.NoError(t, err)
		assertSame(t, state, got.State())
	}
}

func TestAnOrderReadsBackAsSaved(t *testing.T) {
	b := newBakery(t)
	in, offer := b.conditions(), b.offer(5)
	offer.Product.Name = awkward
	o := order.Restore(b.add(fixture.Paid(t, in, 2, offer)))
	require.NoError(t, o.CancelByCustomer(awkward, in.Now))
	o.RecordFailure(2000, order.Failure{Kind: "refused", Detail: "detail"}, in.Now)
	require.NoError(t, b.orders.Save(t.Context(), o.State()))

	got, err := b.orders.GetByPickupCode(t.Context(), b.store.ID, o.State().PickupCode)
	require.NoError(t, err)
	assertSame(t, o.State(), got)

	_, err = b.orders.GetByPickupCode(t.Context(), uuid.New(), o.State().PickupCode)
	assert.ErrorIs(t, err, order.ErrNotFound)
}

func TestEachJobFindsItsOwnOrders(t *testing.T) {
	b := newBakery(t)
	in, offer, due := b.conditions(), b.offer(5), &orderingpg.DueOrders{DB: b.db}
	held, paid := b.add(fixture.Held(t, in, 1, offer)), b.add(fixture.Paid(t, in, 1, offer))
	cancelled := fixture.Paid(t, in, 1, offer)
	require.NoError(t, cancelled.CancelByCustomer("", in.Now))
	owed := b.add(cancelled)
	find := func(query func(context.Context, time.Time) batch.Backlog[order.Ref], at time.Time) []order.Ref {
		return all(t, query(t.Context(), at))
	}

	assert.Empty(t, find(due.WithExpiredHold, held.HoldExpiresAt.Add(-time.Second)))
	assert.Equal(t, []order.Ref{held.Ref}, find(due.WithExpiredHold, held.HoldExpiresAt))
	assert.Equal(t, []order.Ref{paid.Ref}, find(due.PastDeadline, paid.PickupEndsAt))
	assert.Equal(t, []order.Ref{owed.Ref}, find(due.WithRefundOwedSince, in.Now))
	assert.Empty(t, find(due.OfClosedDays, in.Now))

	b.day.ClosedEarlyAt = in.Now
	require.NoError(t, b.days.Save(t.Context(), b.day))
	assert.Equal(t, []order.Ref{held.Ref, paid.Ref}, find(due.OfClosedDays, in.Now))
}

func TestAnIdentityHasOneAccountPerRoleWhateverItsEmail(t *testing.T) {
	b := newBakery(t)
	enrol := func(provider account.Provider, role account.Role) uuid.UUID {
		identity := account.Identity{Link: account.Link{Provider: provider, Subject: "7", UnlinkToken: "token"}, Email: "same@example.com"}
		state, err := b.accounts.Enrol(t.Context(), uuid.New(), role, identity, fixture.Noon)
		require.NoError(t, err)
		return state.ID
	}
	first := enrol(account.Kakao, account.Customer)
	assert.Equal(t, first, enrol(account.Kakao, account.Customer))
	assert.NotEqual(t, first, enrol(account.Kakao, account.Seller))
	assert.NotEqual(t, first, enrol(account.Naver, account.Customer))
}

func TestAKeyIsClaimedOnceUntilItExpires(t *testing.T) {
	b := newBakery(t)
	keys, key := &pgstore.IdempotencyKeys{DB: b.db}, ports.IdempotencyKey{Caller: "customer-1", Key: "k"}
	expiry, success := fixture.Noon.Add(time.Hour), ports.Success{RequestDigest: []byte{0}, Answer: []byte("{}")}

	commitFirst := b.begin(func(ctx context.Context) error {
		claimed, err := keys.Reserve(ctx, key, fixture.Noon, expiry)
		assert.True(t, claimed)
		assert.NoError(t, keys.Record(ctx, key, ports.Subject{}, success))
		return err
	})
	second := make(chan bool)
	go func() {
		claimed, err := keys.Reserve(t.Context(), key, fixture.Noon, expiry)
		assert.NoError(t, err)
		second <- claimed
	}()
	b.awaitBlocked(1)
	commitFirst()
	assert.False(t, <-second)

	got, _, err := keys.Find(t.Context(), key, fixture.Noon)
	require.NoError(t, err)
	assert.Equal(t, success, got)

	claimed, err := keys.Reserve(t.Context(), key, expiry, expiry)
	require.NoError(t, err)
	assert.True(t, claimed)

	require.NoError(t, keys.PruneExpired(t.Context(), expiry.Add(time.Second)))
	_, found, err := keys.Find(t.Context(), key, fixture.Noon)
	require.NoError(t, err)
	assert.False(t, found)
}

func TestTheAuditReadsWhatIsThereAndTheLedgerCannotBeRewritten(t *testing.T) {
	b := newBakery(t)
	in, offer, records := b.conditions(), b.offer(5), &financepg.AuditRecords{DB: b.db}
	o := fixture.Held(t, in, 2, offer)
	o.Capture(fixture.Charge(o), order.Availability{}, in)
	effects, _ := o.Flush()
	b.add(o)
	b.book(t.Context(), effects.Ledger...)

	offers, err := records.Offers(t.Context(), b.day.StoreID, audit.Period{})
	require.NoError(t, err)
	require.Len(t, offers, 1)
	assert.Equal(t, []int{5, 0, 2}, []int{offers[0].Quantity, offers[0].Sold, offers[0].OrdersBought})

	changed, err := records.Changed(t.Context(), b.day.StoreID, audit.Period{})
	require.NoError(t, err)
	sales, err := records.Sales(t.Context(), changed)
	require.NoError(t, err)
	require.Len(t, sales, 1)
	assert.Equal(t, []money.KRW{2000, 2000}, []money.KRW{sales[0].Charged, sales[0].LedgerSold})

	_, err = b.db.Conn(t.Context()).ExecContext(t.Context(), "DELETE FROM sales_ledger")
	assert.ErrorContains(t, err, "append-only")
}

func TestAListOfSeveralStatusesIsInOneOrderAcrossPages(t *testing.T) {
	b := newBakery(t)
	offer := b.offer(10)
	var want []uuid.UUID
	for range 2 {
		b.add(fixture.Held(t, b.conditions(), 1, offer))
		want = append(want, b.collected(offer).ID, b.add(fixture.Paid(t, b.conditions(), 1, offer)).ID)
	}
	slices.Reverse(want)
	filter := orderingports.OrderFilter{StoreID: b.store.ID, Statuses: []order.Status{order.Paid, order.Completed, order.NoShow}}

	first := apptest.Must(b.orders.List(t.Context(), filter, nil, 3))(t)
	rest := apptest.Must(b.orders.List(t.Context(), filter, &orderingports.OrderKey{PlacedAt: first[2].PlacedAt, ID: first[2].ID}, 3))(t)

	assert.Equal(t, want, convert.Slice(append(first, rest...), func(s order.State) uuid.UUID { return s.ID }))
}
