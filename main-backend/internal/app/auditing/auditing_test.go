package auditing_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/auditing"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/mocks"
)

func sale(paymentID string) audit.Sale {
	return audit.Sale{PaymentID: paymentID, Status: order.Paid, Total: 1000, Captured: true, Honoured: true, Charged: 1000, LedgerSold: 1000}
}

func TestAPaymentMadeDuringTheAuditIsNoViolationButAnInventedOneIs(t *testing.T) {
	ctrl := gomock.NewController(t)
	records, payments := mocks.NewMockAuditRecords(ctrl), mocks.NewMockPaymentBackend(ctrl)
	records.EXPECT().Days(gomock.Any(), gomock.Any(), gomock.Any())
	gomock.InOrder(
		payments.EXPECT().Books(gomock.Any(), "").Return([]audit.Book{{PaymentID: "MEANWHILE"}}, false, nil),
		records.EXPECT().Sales(gomock.Any(), "", "").Return([]audit.Sale{sale("INVENTED"), sale("MEANWHILE")}, nil),
		payments.EXPECT().Books(gomock.Any(), "").Return([]audit.Book{{PaymentID: "MEANWHILE", Charged: 1000}}, false, nil),
	)

	report, err := (&auditing.Service{Records: records, Payments: payments, Grace: auditing.Grace(time.Minute)}).Run(t.Context())
	require.NoError(t, err)
	assert.Equal(t, 2, report.Checked)
	assert.Equal(t, []string{"MEANWHILE"}, report.Unverified)
	require.Len(t, report.Violations, 1)
	assert.Equal(t, "payment INVENTED", report.Violations[0].Subject)
}
