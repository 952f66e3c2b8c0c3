package payment_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
)

func orderWith(total money.KRW, known payment.Totals, sequence int64) payment.Order {
	return payment.Order{Hold: f.Hold(), Charged: f.Total, Refund: payment.Request{Total: total, Known: &known, Sequence: sequence}}
}

func TestARecoveryOwesWhatNeitherSideNorPortOneHasPaid(t *testing.T) {
	for name, c := range map[string]struct {
		record      payment.State
		order       payment.Order
		seen        payment.Snapshot
		total, owed money.KRW
	}{
		"a lost record, and a refund that waits": {f.Open(), orderWith(f.Unit, payment.Totals{}, 0), showing(), f.Unit, f.Unit},
		"a refund that was sent after the backup": {
			f.Paid(), orderWith(f.Unit, payment.Totals{Refunded: f.Unit}, 1), showing(ours(f.Unit, time.Minute)), f.Unit, 0,
		},
		"a refund that both have lost": {f.Paid(), orderWith(0, payment.Totals{}, 0), showing(ours(f.Unit, time.Minute)), f.Unit, 0},
		"a console refund that only PortOne knows pays what was pending": {
			f.Owing(f.Unit), orderWith(f.Unit, payment.Totals{}, 0), showing(inConsole(f.Unit, time.Minute)), f.Unit, 0,
		},
		"one that the order knows as an extra stays one": {
			f.Owing(f.Unit), orderWith(f.Unit+500, payment.Totals{Refunded: 500, Console: 500}, 1), showing(inConsole(500, time.Minute)), f.Unit + 500, f.Unit,
		},
		"a transfer that the order knows": {f.Owing(f.Unit), orderWith(f.Unit, payment.Totals{SettledOutside: f.Unit}, 2), showing(), f.Unit, 0},
	} {
		p := payment.Restore(c.record)
		p.Recover(c.order, c.seen, f.Time)
		once := p.State()
		p.Recover(c.order, c.seen, f.Time)

		assert.Equal(t, [3]money.KRW{f.Total, c.total, c.owed}, [3]money.KRW{once.Charge.Amount, once.Refund.Total, once.Owed()}, name)
		assert.Equal(t, once, p.State(), name)
		assert.Empty(t, p.Events(), name)
	}
}

func TestARefundThatAnOperatorHadTakenOverIsNotSentAfterARecovery(t *testing.T) {
	p, order := payment.Restore(f.Owing(f.Unit)), orderWith(f.Unit, payment.Totals{}, 2)
	order.TakenOver = payment.Failure{Kind: payment.Refused}

	p.Recover(order, showing(), f.Time)

	assert.Equal(t, payment.StatusFailed, p.State().RefundStatus())
}

func TestARecoveryDoesNotChangeADebt(t *testing.T) {
	p := failed()
	p.Recover(orderWith(p.State().Refund.Total, payment.Totals{}, 0), showing(), f.Time)

	assert.NoError(t, p.SettleRefund(payment.Settlement{}, nil, f.Time))
}

func TestAChargeWithoutAnOrderIsRefundedOnceAndAnnouncedToNobody(t *testing.T) {
	p := payment.Found(f.StoreID, f.Account().Ref, showing(inConsole(500, time.Minute)), f.Time)
	require.True(t, p.State().AwaitsVerdict())
	require.False(t, p.State().AwaitsAcknowledgement())
	require.NoError(t, p.KeepCharge(f.StoreID, f.Now))

	require.ErrorContains(t, p.RefundCharge(f.Total, f.Time), "6190 won are left")
	require.NoError(t, p.RefundCharge(f.Total-500, f.Time))
	require.NoError(t, p.RefundCharge(f.Total-500, f.Time))

	assert.Equal(t, f.Total-500, p.State().Owed())
	assert.Error(t, p.KeepCharge(f.StoreID, f.Now))
	assert.Empty(t, p.Events())
	assert.ErrorIs(t, payment.Restore(f.Paid()).KeepCharge(f.StoreID, f.Now), payment.ErrNoCharge)
}
