package finance_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/main-backend/internal/ports/financeports/financemocks"
	"lastcall/main-backend/internal/ports/orderingports/orderingmocks"
)

var (
	anything       = gomock.Any()
	bakery, broken = uuid.UUID{1}, uuid.UUID{2}
)

func sale(paymentID string) audit.Sale {
	return audit.Sale{PaymentID: paymentID, Status: order.Paid, Total: 1000, Captured: true, BecameSale: true, Charged: 1000, LedgerSold: 1000}
}

func book(paymentID string, charged money.KRW) audit.Book {
	return audit.Book{PaymentID: paymentID, StoreID: bakery, Charged: charged, Gateway: &audit.Gateway{Charged: charged}}
}

// twoStores has main-backend know one store, and payment-backend both.
func twoStores(t *testing.T) (*finance.Auditor, *financemocks.MockAuditRecords, *financemocks.MockBooks) {
	ctrl := gomock.NewController(t)
	records, books := financemocks.NewMockAuditRecords(ctrl), financemocks.NewMockBooks(ctrl)
	installation, alerts := orderingmocks.NewMockInstallation(ctrl), financemocks.NewMockOperatorAlerts(ctrl)
	stores := func(ids ...uuid.UUID) func(context.Context, uuid.UUID, int) ([]uuid.UUID, error) {
		return func(_ context.Context, after uuid.UUID, _ int) (next []uuid.UUID, _ error) {
			for _, id := range ids {
				if id.String() > after.String() {
					next = append(next, id)
				}
			}
			return next, nil
		}
	}
	records.EXPECT().Stores(anything, anything, anything).DoAndReturn(stores(bakery)).AnyTimes()
	books.EXPECT().Stores(anything, anything, anything).DoAndReturn(stores(bakery, broken)).AnyTimes()
	records.EXPECT().Offers(anything, bakery, anything).AnyTimes()
	records.EXPECT().Offers(anything, broken, anything).Return(nil, errors.New("timeout")).AnyTimes()
	installation.EXPECT().PaymentMark(anything).AnyTimes()
	alerts.EXPECT().StoreNotAudited(anything, broken, anything).AnyTimes()
	accounts := financemocks.NewMockAccounts(ctrl)
	accounts.EXPECT().Balance(anything, anything).Return(statement.Balance{}, store.ErrNotFound).AnyTimes()
	return &finance.Auditor{Records: records, Books: books, Accounts: accounts, Installation: installation, Alerts: alerts, Grace: finance.AuditGrace(time.Minute)}, records, books
}

func TestAPaymentMadeDuringTheAuditIsNoViolationButAnInventedOneIsAndAStoreFailsAlone(t *testing.T) {
	service, records, books := twoStores(t)
	gomock.InOrder(
		books.EXPECT().Listed(anything, bakery, anything, anything, "").Return(financeports.BookPage{Books: []audit.Book{book("MEANWHILE", 0)}}, nil),
		records.EXPECT().Sales(anything, []string{"MEANWHILE"}).Return([]audit.Sale{sale("MEANWHILE")}, nil),
		books.EXPECT().Named(anything, bakery, []string{"MEANWHILE"}).Return(financeports.BookPage{Books: []audit.Book{book("MEANWHILE", 1000)}}, nil),
	)
	books.EXPECT().Changed(anything, bakery, anything).Return([]string{"MEANWHILE"}, []string{"ABANDONED"}, nil)
	records.EXPECT().Changed(anything, bakery, anything).Return([]string{"INVENTED", "MEANWHILE"}, nil)
	books.EXPECT().Named(anything, bakery, []string{"INVENTED"}).Times(2).DoAndReturn(func(context.Context, uuid.UUID, []string) (financeports.BookPage, error) {
		return financeports.BookPage{Books: []audit.Book{book("INVENTED", 0)}}, nil
	})
	records.EXPECT().Sales(anything, []string{"INVENTED"}).Return([]audit.Sale{sale("INVENTED")}, nil)

	report, err := service.Run(t.Context(), apptest.Operator, audit.Scope{})

	require.NoError(t, err)
	assert.Equal(t, 2, report.Checked)
	assert.Equal(t, []audit.UncheckedStore{{StoreID: broken, Reason: audit.Failed}}, report.UncheckedStores)
	require.Len(t, report.Violations, 1)
	assert.Equal(t, "payment INVENTED", report.Violations[0].Subject)
}

func TestAStoreThatNeitherServiceKnowsIsNotFoundSound(t *testing.T) {
	service, _, _ := twoStores(t)

	report, err := service.Run(t.Context(), apptest.Operator, audit.Scope{StoreID: broken})
	require.NoError(t, err)
	assert.False(t, report.Holds())

	_, err = service.Run(t.Context(), apptest.Operator, audit.Scope{StoreID: uuid.UUID{1, 1}})
	assert.ErrorIs(t, err, store.ErrNotFound)
}
