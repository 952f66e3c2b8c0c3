package payments_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/fixture/apptest"
	"lastcall/payment-backend/internal/ports"
	"lastcall/payment-backend/internal/ports/mocks"
)

func newBooks(t *testing.T, records []ports.AgedPayment, accounts ...merchant.Account) (*apptest.Rig, *payments.Books) {
	r := apptest.New(t, f.Paid())
	stored := mocks.NewMockBooks(r.Control)
	stored.EXPECT().Named(apptest.Any, apptest.Any).Return(records, nil).AnyTimes()
	r.Merchants.EXPECT().OpenTo(apptest.Any, f.StoreID).Return(accounts, nil).AnyTimes()
	r.Merchants.EXPECT().ToList(apptest.Any, f.StoreID).Return(accounts, nil).AnyTimes()
	return r, &payments.Books{Books: stored, Merchants: r.Merchants, Gateway: r.Gateway, Lookup: r.Lookup, Clock: r.Clock}
}

func TestAnErasedSecretAndAnOutageAreNamedAndFailNothing(t *testing.T) {
	records := []ports.AgedPayment{{State: f.Paid()}}
	_, service := newBooks(t, records)
	page, err := service.Named(t.Context(), f.StoreID, []string{f.PaymentID})
	require.NoError(t, err)
	assert.Equal(t, payments.BookPage{Entries: []payments.BookEntry{{Record: records[0], Erased: true}}}, page)

	r, service := newBooks(t, records, f.Account())
	r.ExpectFetch(payment.Snapshot{}, apptest.ErrDown)
	page, err = service.Named(t.Context(), f.StoreID, []string{f.PaymentID})
	require.NoError(t, err)
	assert.Equal(t, payments.BookPage{Entries: []payments.BookEntry{{Record: records[0]}}, Obstacle: payments.GatewayUnavailable}, page)
}

func TestAListingHasOursOfEveryPageAndNeitherATillsNorAnotherBranchs(t *testing.T) {
	ofBranch := f.Paid()
	ofBranch.ID, ofBranch.Merchant.Holder = "LC-branch", uuid.New()
	all, want := []string{f.PaymentID, "till", ofBranch.ID}, map[string]bool{f.PaymentID: true}
	for i := range 1200 {
		id := fmt.Sprint("LC-lost-", i)
		all, want[id] = append(all, id), true
	}
	r, service := newBooks(t, []ports.AgedPayment{{State: f.Paid()}, {State: ofBranch}}, f.Account())
	r.Gateway.EXPECT().ListChanged(apptest.NoTx, f.Account(), apptest.Any, f.Now, apptest.Any).Times(3).DoAndReturn(
		func(_ context.Context, _ merchant.Account, from, _ time.Time, visit func([]payment.Snapshot) error) (err error) {
			for i := 0; i < len(all) && err == nil; i++ {
				if at := f.Now.Add(time.Duration(i)*time.Second - time.Hour); at.After(from) {
					err = visit([]payment.Snapshot{{PaymentID: all[i], Status: payment.GatewayCharged, Charged: 100, ChangedAt: at}})
				}
			}
			return err
		})

	got := map[string]bool{}
	for page, first := (payments.BookPage{}), true; first || page.Next != (payments.Cursor{}); first = false {
		var err error
		page, err = service.Listed(t.Context(), f.StoreID, payments.Period{}, "LC", page.Next)
		require.NoError(t, err)
		for _, entry := range page.Entries {
			got[entry.Record.ID] = true
		}
	}

	assert.Equal(t, want, got)
}

func TestAPeriodIsMovedToRealTimeAndEndsNoLaterThanNow(t *testing.T) {
	control := gomock.NewController(t)
	stored, clock := mocks.NewMockBooks(control), mocks.NewMockClock(control)
	clock.EXPECT().Now().Return(f.Now.Add(time.Hour)).AnyTimes()
	clock.EXPECT().Real().Return(f.Now).AnyTimes()
	stored.EXPECT().Changed(apptest.Any, f.StoreID, f.Now.Add(-time.Hour), f.Now)

	_, err := (&payments.Books{Books: stored, Clock: clock}).Changed(t.Context(), f.StoreID, payments.Period{From: f.Now, To: f.Now.Add(24 * time.Hour)})

	require.NoError(t, err)
}
