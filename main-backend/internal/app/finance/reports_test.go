package finance_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/catalogports/catalogmocks"
	"lastcall/main-backend/internal/ports/financeports/financemocks"
	"lastcall/platform/fault"
)

func TestAReportNeedsItsOwnerAndAPeriodBeforeAnythingIsRead(t *testing.T) {
	p, ctx := apptest.New(t), t.Context()
	stores, sales := apptest.Mock(p, catalogmocks.NewMockStores), apptest.Mock(p, financemocks.NewMockReports)
	stores.EXPECT().RoleOf(apptest.Any, apptest.Seller.AccountID, bakery).Return(access.Owner, nil).AnyTimes()
	stores.EXPECT().RoleOf(apptest.Any, apptest.Seller.AccountID, broken).Return(access.Role(""), store.ErrNotFound)
	reports, march := apptest.Build[finance.Reports](p), ledger.Period{From: "2026-03-01", To: "2026-03-31"}

	assert.ErrorIs(t, apptest.ErrorOf(reports.Days(ctx, apptest.Seller, broken, "2026-03-01", "2026-03-31")), store.ErrNotFound)
	assert.Equal(t, fault.KindInvalid, fault.KindOf(apptest.ErrorOf(reports.Export(ctx, apptest.Seller, bakery, "2026-03-31", "2026-03-01"))))
	export := apptest.Must(reports.Export(ctx, apptest.Seller, bakery, "2026-03-01", "2026-03-31"))(t)

	sales.EXPECT().Entries(apptest.Any, bakery, march)
	export.Entries(ctx)

	sales.EXPECT().OwedBefore(apptest.Any, bakery, march.From).Return(money.KRW(700), nil)
	sales.EXPECT().Days(apptest.Any, bakery, march)
	_, owedBefore, err := reports.Settlement(ctx, apptest.Seller, bakery, "2026-03-01", "2026-03-31")
	require.NoError(t, err)
	assert.EqualValues(t, 700, owedBefore)
}
