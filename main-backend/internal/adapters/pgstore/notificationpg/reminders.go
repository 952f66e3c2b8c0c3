package notificationpg

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/platform/batch"
	"lastcall/platform/postgres"
)

// Reminders implements notificationports.Reminders. Its statements are not prepared, for the reason that pgstore.Queue gives.
type Reminders struct {
	DB *postgres.DB
}

func (r *Reminders) Due(ctx context.Context, now time.Time) batch.Backlog[notice.Reminder] {
	return pgstore.Backlog(ctx, r.DB, func(last notice.Reminder) pgstore.Fragment {
		return bun.SafeQuery(`
			SELECT id AS notice_id, due_at, paid_at, waiting, EXISTS (SELECT FROM notices WHERE id = ANY (r.copy_ids || r.id) AND read_at IS NOT NULL) AS read
			FROM order_reminders r LEFT JOIN LATERAL (
				SELECT n.occurred_at AS paid_at, o.status IN ('paid', 'accepted') AND NOT o.timeline @> '[{"event": "accepted", "actor": "seller"}]' AS waiting
				FROM notices n JOIN orders o ON o.id = n.order_id WHERE n.id = r.id
			) sale ON true
			WHERE due_at <= ? ?`, now, pgstore.DueAfter("due_at", last.DueAt, last.NoticeID))
	}, func(reminder notice.Reminder) notice.Reminder { return reminder })
}

func (r *Reminders) PushAgain(ctx context.Context, reminder notice.Reminder, next time.Time) error {
	_, err := r.DB.Conn(ctx).ExecContext(ctx, `
		WITH moved AS (UPDATE order_reminders SET due_at = ? WHERE id = ? AND due_at = ? RETURNING copy_ids || id AS notice_ids)
		INSERT INTO pushes (device_id, notice_id, reminder)
		SELECT d.id, n.id, true FROM moved JOIN notices n ON n.id = ANY (moved.notice_ids) JOIN push_devices d USING (account_id)`,
		next, reminder.NoticeID, reminder.DueAt)
	return err
}

func (r *Reminders) EndWithMail(ctx context.Context, reminder notice.Reminder) error {
	_, err := r.DB.Conn(ctx).ExecContext(ctx, `
		WITH ended AS (DELETE FROM order_reminders WHERE id = ? RETURNING id)
		INSERT INTO mails (account_id, recipient, language, notice_id)
		SELECT a.id, a.email, a.language, n.id FROM ended JOIN notices n USING (id) JOIN accounts a ON a.id = n.account_id WHERE a.email_verified`,
		reminder.NoticeID)
	return err
}

func (r *Reminders) End(ctx context.Context, reminder notice.Reminder) error {
	_, err := r.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM order_reminders WHERE id = ?", reminder.NoticeID)
	return err
}
