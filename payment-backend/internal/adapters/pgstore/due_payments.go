package pgstore

import (
	"context"
	"time"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/postgres"
)

// expiredCartPoll is the first wait between questions about an expired cart that PortOne does not answer. It doubles, up to the interval.
const expiredCartPoll = 2 * time.Second

// DuePayments implements ports.DuePayments.
type DuePayments struct {
	DB *postgres.DB
}

// ClaimCarts does not hurry for an expired cart whose secret is rejected, since that may last for weeks, unless it has new evidence of a charge.
func (d *DuePayments) ClaimCarts(ctx context.Context, now time.Time, interval time.Duration, limit int) ([]payment.State, error) {
	var rows []paymentRow
	err := d.DB.Conn(ctx).NewRaw(`
		WITH due AS MATERIALIZED (
			SELECT id FROM payments p
			WHERE cart_status = 'open' AND (
				cart_polled_at <= now() - make_interval(secs => ?0)
				OR cart_polled_at <= now() - make_interval(secs => ?1 * 2 ^ cart_late_polls) AND cart_expires_at <= ?2
					AND (evidence_status = 'reported' OR EXISTS (
						SELECT FROM merchant_accounts m
						WHERE m.store_id = CASE WHEN p.on_marketplace THEN `+marketplace+` ELSE p.store_id END
						AND m.portone_store_id = p.portone_store_id AND NOT m.rejected OFFSET 0)))
			ORDER BY cart_polled_at LIMIT ?3 FOR UPDATE SKIP LOCKED)
		UPDATE payments SET cart_polled_at = now(), cart_late_polls = CASE WHEN cart_expires_at <= ?2 THEN least(cart_late_polls + 1, 16) ELSE 0 END
		WHERE id = ANY (ARRAY(SELECT id FROM due)) RETURNING *`,
		interval.Seconds(), expiredCartPoll.Seconds(), now, limit).Scan(ctx, &rows)
	return convert(rows, paymentRow.state), err
}

func (d *DuePayments) UnacknowledgedSince(ctx context.Context, cutOff time.Time, limit int) ([]payment.State, error) {
	return d.oldest(ctx, "announced_at <= ? AND order_status IS NULL ORDER BY announced_at", cutOff, limit)
}

func (d *DuePayments) WithNewsSince(ctx context.Context, cutOff time.Time, limit int) ([]payment.State, error) {
	return d.oldest(ctx, "news_unacknowledged_since <= ? ORDER BY news_unacknowledged_since", cutOff, limit)
}

func (d *DuePayments) WithRetryDue(ctx context.Context, now time.Time, limit int) ([]payment.State, error) {
	return d.oldest(ctx, "refund_retry_at <= ? ORDER BY refund_retry_at", now, limit)
}

func (d *DuePayments) oldest(ctx context.Context, condition string, at time.Time, limit int) ([]payment.State, error) {
	var rows []paymentRow
	err := d.DB.Conn(ctx).NewRaw("SELECT * FROM payments WHERE "+condition+" LIMIT ?", at, limit).Scan(ctx, &rows)
	return convert(rows, paymentRow.state), err
}
