package pgstore

import (
	"context"
	"time"

	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/postgres"
)

// RefundQueue implements ports.RefundQueue.
type RefundQueue struct {
	db    *postgres.DB
	woken chan struct{}
}

// NewRefundQueue returns the queue of a database.
func NewRefundQueue(db *postgres.DB) *RefundQueue {
	return &RefundQueue{db: db, woken: make(chan struct{}, 1)}
}

var claimRefunds = `
	UPDATE payments SET refund_due_at = now() + make_interval(secs => $2), refund_claim = refund_claim + 1
	WHERE id = ANY (ARRAY(
		SELECT id FROM payments WHERE refund_status = 'pending' AND refund_due_at <= now()
		ORDER BY refund_due_at LIMIT $1 FOR UPDATE SKIP LOCKED))
	RETURNING refund_waits, ` + paymentTable.Columns("")

func (q *RefundQueue) Claim(ctx context.Context, lease time.Duration, limit int) ([]ports.RefundClaim, error) {
	rows, err := postgres.All[paymentRow](ctx, q.db, claimRefunds, limit, lease.Seconds())
	return convert(rows, func(row paymentRow) ports.RefundClaim {
		return ports.RefundClaim{Payment: row.state(), Waits: row.RefundWaits, Traceparent: row.RefundTraceparent}
	}), err
}

func (q *RefundQueue) Release(ctx context.Context, claim ports.RefundClaim, nextTurnIn time.Duration) error {
	_, err := q.db.Exec(ctx,
		"UPDATE payments SET refund_due_at = now() + make_interval(secs => $1), refund_waits = $2 WHERE id = $3 AND refund_claim = $4",
		nextTurnIn.Seconds(), claim.Waits, claim.Payment.ID, claim.Payment.Refund.Sending.Claim)
	return err
}

func (q *RefundQueue) Wake(ctx context.Context) {
	q.db.AfterCommit(ctx, func(context.Context) {
		select {
		case q.woken <- struct{}{}:
		default:
		}
	})
}

// Woken signals after a commit in this process that has made a refund pending.
func (q *RefundQueue) Woken() <-chan struct{} {
	return q.woken
}
