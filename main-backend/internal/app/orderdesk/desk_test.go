package orderdesk_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
)

func TestNoNoteIsStoredOnTheOrderOfAnErasedCustomer(t *testing.T) {
	for erased, want := range map[bool]string{false: "Call 010-0000-0000", true: ""} {
		desk, in, anything := apptest.NewDesk(t), fixture.Conditions(), gomock.Any()
		o := fixture.Paid(t, in, 1, fixture.Offer(1000, 1))
		desk.Days.EXPECT().Share(anything, anything).Return(in.StoreDay, nil)
		desk.Accounts.EXPECT().Lock(anything, anything).Return(account.State{Anonymous: erased}, nil)
		desk.Orders.EXPECT().Lock(anything, anything).Return(o, nil)
		desk.Notices.EXPECT().Queue(anything, anything)
		desk.Orders.EXPECT().Save(anything, anything).Do(func(_ context.Context, saved order.State) {
			assert.Equal(t, want, saved.Timeline[len(saved.Timeline)-1].Note)
		})

		_, err := desk.Change(t.Context(), o.State().Ref, func(_ context.Context, o *order.Order, in order.Conditions) error {
			return o.Accept("Call 010-0000-0000", in.Now)
		})

		require.NoError(t, err)
	}
}
