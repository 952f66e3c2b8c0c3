package order_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
)

// owingOneOfThree has asked for 1,000 of its 3,000 KRW.
func owingOneOfThree(t *testing.T, in order.Conditions) *order.Order {
	offer := fixture.Offer(1000, 3)
	o := fixture.Paid(t, in, 3, offer)
	require.NoError(t, o.RefundUnits(new(fixture.Basket(t, 1, offer)), order.BySeller, "", in.Now))
	o.Flush()
	return o
}

func TestAConsoleRefundAddsOnceHoweverItIsReported(t *testing.T) {
	in := fixture.Conditions()
	o := owingOneOfThree(t, in)

	for _, totals := range []order.Totals{{Refunded: 1100, Console: 100}, {Refunded: 100, Console: 100}, {Refunded: 1100, Console: 1100}} {
		o.RecordTotals(totals, in.Now)
		assert.EqualValues(t, 1100, o.State().Refund.Total, totals)
	}
	assert.Len(t, flush(o).Ledger, 1)
}

func TestOnlyTheLatestReportSaysWhetherARefundIsFailed(t *testing.T) {
	in := fixture.Conditions()
	o := owingOneOfThree(t, in)
	refused := order.Failure{Kind: "provider_refused"}

	for _, step := range []struct {
		report order.Report
		want   order.RefundStatus
	}{
		{order.Report{Sequence: 2, Failure: refused}, order.RefundFailed},
		{order.Report{Sequence: 1}, order.RefundFailed},
		{order.Report{Sequence: 4}, order.RefundPending},
		{order.Report{Sequence: 3, Failure: refused}, order.RefundPending},
		{order.Report{Sequence: 5, Failure: refused}, order.RefundFailed},
	} {
		step.report.RefundTotal = 1000
		o.RecordReport(step.report, in.Now)
		assert.Equal(t, step.want, o.State().Refund.Status(), step.report.Sequence)
	}
	assert.Len(t, flush(o).Changes, 1, "the provider's second refusal is no news")
}

func TestAReportOfWhatAnOrderKnowsNeedsNoLock(t *testing.T) {
	state := owingOneOfThree(t, fixture.Conditions()).State()

	assert.True(t, state.HasReport(order.Report{}))
	for _, news := range []order.Report{{Sequence: 1}, {Totals: order.Totals{Refunded: 1}}, {Totals: order.Totals{SettledOutside: 1}}} {
		assert.False(t, state.HasReport(news), news)
	}
}
