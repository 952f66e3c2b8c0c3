package pgstore_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore/bulkpg"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/platform/page"
)

func (b *bakery) preview(imports *bulkpg.Imports, accountID uuid.UUID, plan importing.Plan) importing.State {
	state := importing.New(uuid.Must(uuid.NewV7()), accountID, uuid.Nil, plan, fixture.Noon).State()
	require.NoError(b.t, imports.Add(b.t.Context(), state, sheet.Book{}, plan))
	return state
}

func TestOnlyTheLatestAttemptCanFinishAnImport(t *testing.T) {
	b, ctx := newBakery(t), t.Context()
	imports := &bulkpg.Imports{DB: b.db}
	queued := importing.Restore(b.preview(imports, b.store.SellerID, importing.Plan{}))
	require.NoError(t, queued.Start(fixture.Noon))
	require.NoError(t, imports.Queue(ctx, queued.State()))
	take := func(lease time.Duration) (importing.State, bool) {
		state, found, err := imports.Take(ctx, lease)
		require.NoError(t, err)
		state.Status = importing.Applied
		return state, found
	}

	lapsed, _ := take(0)
	latest, found := take(time.Hour)
	require.True(t, found)
	require.NoError(t, imports.Renew(ctx, lapsed, 0))
	_, found = take(time.Hour)

	assert.False(t, found)
	assert.ErrorIs(t, imports.Finish(ctx, lapsed), importing.ErrNotFound)
	require.NoError(t, imports.Finish(ctx, latest))
	require.NoError(t, imports.Queue(ctx, queued.State()))
	assert.Equal(t, importing.Applied, apptest.Must(imports.Get(ctx, latest.AccountID, latest.ID, fixture.Noon))(t).Status)
}

func TestAPreviewsChangesArePagedAcrossTheirParts(t *testing.T) {
	b := newBakery(t)
	imports, plan := &bulkpg.Imports{DB: b.db}, importing.Plan{Warnings: []sheet.Problem{{Value: `\u0000`}}}
	for row := range 300 {
		plan.Changes = append(plan.Changes, importing.Change{Row: row})
	}
	id := b.preview(imports, b.store.SellerID, plan).ID

	for _, limit := range []int{33, 100} {
		all, err := page.All(func(request page.Request) (page.List[importing.Change], error) {
			return imports.Changes(t.Context(), id, page.Request{Limit: limit, Cursor: request.Cursor})
		})
		require.NoError(t, err)
		assert.Equal(t, plan.Changes, all.Items)
	}
	assert.Equal(t, plan.Warnings, apptest.Must(imports.Get(t.Context(), b.store.SellerID, id, fixture.Noon))(t).Warnings)
}

func TestImportsGoWithErasureWithTimeAndForNewerOnes(t *testing.T) {
	b, ctx := newBakery(t), t.Context()
	imports, personal, manager := &bulkpg.Imports{DB: b.db}, &bulkpg.PersonalData{DB: b.db}, b.enrol(account.Seller)
	left := func() (rows [2]int) {
		require.NoError(t, b.db.Conn(ctx).NewRaw("SELECT (SELECT count(*) FROM imports), (SELECT count(*) FROM import_lists)").Scan(ctx, &rows[0], &rows[1]))
		return rows
	}
	plan := importing.Plan{Changes: []importing.Change{{Row: 1}}}
	for range 12 {
		b.preview(imports, b.store.SellerID, plan)
	}
	b.preview(imports, manager, plan)
	plan.StoreIDs = []uuid.UUID{b.store.ID}
	b.preview(imports, manager, plan)
	assert.Equal(t, [2]int{12, 12}, left())

	require.NoError(t, personal.EraseStore(ctx, b.store.ID))
	assert.Equal(t, [2]int{11, 11}, left())
	require.NoError(t, personal.EraseAccount(ctx, b.store.SellerID))
	require.NoError(t, imports.PruneExpired(ctx, fixture.Noon.Add(23*time.Hour)))
	assert.Equal(t, [2]int{1, 1}, left())
	require.NoError(t, imports.PruneExpired(ctx, fixture.Noon.Add(25*time.Hour)))
	assert.Equal(t, [2]int{}, left())
}
