package complaint_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
)

func opened(t *testing.T, about order.Ref) *complaint.Complaint {
	t.Helper()
	c, err := complaint.New(uuid.New(), about, complaint.StoreClosed, "", fixture.Noon)
	require.NoError(t, err)
	return c
}

func TestALateAnswerOrRefundLeavesTheComplaintWithTheOperators(t *testing.T) {
	c, late := opened(t, order.Ref{}), fixture.Noon.Add(24*time.Hour)
	c.NoteRefund(100, true, late)
	c.CatchUp(late)
	require.NoError(t, c.Answer("Sorry", late))
	require.NoError(t, c.Answer(" Sorry", late), "a repeat")
	require.ErrorIs(t, c.Answer("Something else", late), complaint.ErrAnswered)

	c.CatchUp(late.AddDate(1, 0, 0))
	assert.Equal(t, complaint.Escalated, c.State().Status)
}

func TestAShopThatPaysEverythingBackHasAdmittedThatItWasClosed(t *testing.T) {
	for amount, want := range map[money.KRW]order.Status{5000: order.Cancelled, 4999: order.NoShow} {
		in := fixture.Conditions()
		in.StoreDay.Policy.AutoAccept = true
		o := fixture.Paid(t, in, 1, fixture.Offer(5000, 9))
		c := opened(t, o.State().Ref)
		require.NoError(t, o.OpenComplaint(in.Now))
		in.Now = in.StoreDay.ClosesAt
		o.CatchUp(in)
		require.NoError(t, o.RefundOn(order.RefundTerms{Amount: amount}, order.BySeller, in.Now))
		c.NoteRefund(amount, true, in.Now)

		c.CatchUp(in.Now.Add(complaint.Silence))
		c.Release(o, in.Now.Add(complaint.Silence))
		assert.Equal(t, []any{complaint.Resolved, want, in.Now}, []any{c.State().Outcome, o.State().Status, o.State().EndedAt})
	}
}

func TestTwoCustomersMustStandByTheirReports(t *testing.T) {
	one, other := complaint.State{Order: order.Ref{CustomerID: uuid.New()}}, complaint.State{Order: order.Ref{CustomerID: uuid.New()}}
	assert.True(t, complaint.Corroborated([]complaint.State{one, other}))
	assert.False(t, complaint.Corroborated([]complaint.State{one, one}))
	for _, other.Outcome = range []complaint.Outcome{complaint.Rejected, complaint.Resolved} {
		assert.False(t, complaint.Corroborated([]complaint.State{one, other}))
	}
}
