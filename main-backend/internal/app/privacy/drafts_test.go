package privacy_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/privacyports"
)

func TestOnlyADraftWithoutOrdersIsRemoved(t *testing.T) {
	some := []order.State{{}}
	for name, c := range map[string]struct {
		published        bool
		archived, placed []order.State
		want             error
	}{
		"a draft":               {},
		"published":             {published: true, want: store.ErrPublished},
		"an order long ago":     {archived: some, want: store.ErrHasOrders},
		"an order at this time": {placed: some, want: store.ErrHasOrders},
	} {
		r, shop := newRig(t), fixture.Store(t, apptest.Seller.AccountID)
		id := shop.State().ID
		if c.published {
			require.NoError(t, shop.Publish(true, store.Vetting{}, fixture.Noon))
		}
		r.stores.EXPECT().RoleOf(apptest.Any, apptest.Seller.AccountID, id).Return(access.Owner, nil)
		r.orders.EXPECT().List(apptest.OutsideTx, apptest.Any, nil, 1)
		r.archive.EXPECT().List(apptest.OutsideTx, apptest.Any, nil, 1).Return(c.archived, nil)
		r.stores.EXPECT().Lock(apptest.InTx, id).Return(shop, nil).MaxTimes(1)
		r.orders.EXPECT().List(apptest.InTx, apptest.Any, nil, 1).Return(c.placed, nil).MaxTimes(1)
		r.days.EXPECT().LockLatest(apptest.InTx, id).MaxTimes(1)
		if c.want == nil {
			r.balances.EXPECT().AnyOfStore(apptest.InTx, id)
			r.storeErasure.EXPECT().MarkErased(apptest.InTx, id, fixture.Noon).Return(true, nil)
			r.data.EXPECT().EraseStore(apptest.InTx, id)
			r.pending.EXPECT().Add(apptest.InTx, privacyports.Erased{ID: id, IsStore: true})
			r.outbox.EXPECT().StoreWithdrawn(apptest.InTx, id)
		}

		assert.ErrorIs(t, r.Drafts.Remove(t.Context(), apptest.Seller, id), c.want, name)
	}
}
