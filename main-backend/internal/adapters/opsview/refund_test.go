package opsview_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
)

func TestARefundLooksNoYoungerForAReminder(t *testing.T) {
	in := fixture.Conditions()
	o := fixture.Paid(t, in, 1, fixture.Offer(3000, 5))
	require.NoError(t, o.CancelByCustomer("", in.Now))
	o.RecordFailure(o.State().Charged, order.Failure{Kind: "refused"}, in.Now)
	nextDay := in.Now.Add(24 * time.Hour)

	o.RemindOfRefund(nextDay, nextDay)
	assert.Equal(t, in.Now.UTC(), opsview.NewRefund(o.State()).RequestedAt)

	o.RetryRefund(nextDay)
	assert.Equal(t, nextDay.UTC(), opsview.NewRefund(o.State()).RequestedAt)
}
