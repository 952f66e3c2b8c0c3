package books_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/app/books"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/fixture/apptest"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

func TestAnErasedSecretIsNamedAndAnOutageFailsThePage(t *testing.T) {
	r, record := apptest.New(t, f.Paid()), ports.AgedPayment{State: f.Paid()}
	service := books.Service{Payments: r.Payments, Merchants: r.Merchants, Lookup: r.Lookup}
	r.Payments.EXPECT().After(apptest.Any, "", 2).Return([]ports.AgedPayment{record, {}}, nil).Times(2)

	r.Merchants.EXPECT().Get(apptest.Any, apptest.Any).Return(merchant.Account{}, fault.NotFound("payment info"))
	entries, more, err := service.After(t.Context(), "", 1)
	require.NoError(t, err)
	assert.Equal(t, []books.Entry{{Record: record, Erased: true}}, entries)
	assert.True(t, more)

	r.HasAccount(f.Account()).ExpectFetch(payment.Snapshot{}, apptest.ErrDown)
	_, _, err = service.After(t.Context(), "", 1)
	assert.ErrorIs(t, err, apptest.ErrDown)
}
