package pgstore

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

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

// waitingStores steps through the index from store to store, so that it reads no store's backlog.
const waitingStores = `
	WITH RECURSIVE waiting (store_id, step) AS (
		SELECT $1::uuid, 0
		UNION ALL
		SELECT next.store_id, step + 1 FROM waiting, LATERAL (
			SELECT store_id FROM payments WHERE refund_status = 'pending' AND refund_due_at <= now() AND store_id > waiting.store_id
			ORDER BY store_id, refund_due_at LIMIT 1) next
		WHERE step < $2)
	SELECT store_id FROM waiting WHERE step > 0`

func (q *RefundQueue) Waiting(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error) {
	stores, err := postgres.All[uuid.UUID](ctx, q.db, waitingStores, after, limit)
	if err != nil || len(stores) == limit || after == uuid.Nil {
		return stores, err
	}
	first, err := postgres.All[uuid.UUID](ctx, q.db, waitingStores, uuid.Nil, limit-len(stores))
	return append(stores, slices.DeleteFunc(first, func(id uuid.UUID) bool { return bytes.Compare(id[:], after[:]) > 0 })...), err
}

var claimRefunds = `
	UPDATE payments SET refund_due_at = now() + make_interval(secs => $3), refund_claim = refund_claim + 1
	WHERE id = ANY (ARRAY(
		SELECT due.id FROM unnest($1::uuid[], $2::integer[]) AS quota (store, places), LATERAL (
			SELECT id FROM payments WHERE refund_status = 'pending' AND store_id = store AND refund_due_at <= now()
			ORDER BY refund_due_at LIMIT places FOR UPDATE SKIP LOCKED) due))
	RETURNING refund_waits, ` + paymentTable.Columns("")

func (q *RefundQueue) Claim(ctx context.Context, lease time.Duration, quotas ports.Quotas) ([]ports.RefundClaim, error) {
	stores := slices.Collect(maps.Keys(quotas))
	places := convert(stores, func(store uuid.UUID) int { return quotas[store] })
	rows, err := postgres.All[paymentRow](ctx, q.db, claimRefunds, stores, places, lease.Seconds())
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
