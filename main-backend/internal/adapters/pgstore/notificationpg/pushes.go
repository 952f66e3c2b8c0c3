package notificationpg

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
	"lastcall/platform/queue"
)

// Pushes implements notificationports.Pushes.
type Pushes struct {
	DB      *postgres.DB
	Keys    *keyring.Ring
	adverts bool
}

const pushQueue pgstore.Queue = "pushes"

type pushRow struct {
	noticeRow
	wishesRow
	sealedAddress
	PushID       uuid.UUID
	Attempts     int
	Reminder     bool
	DeviceID     uuid.UUID
	Language     account.Language
	HeldUntil    time.Time
	PickupEndsAt time.Time
}

func (p *Pushes) Adverts() queue.Store[push.Message] {
	return &Pushes{DB: p.DB, Keys: p.Keys, adverts: true}
}

func (p *Pushes) Claim(ctx context.Context, limit int, lease time.Duration) (items []queue.Item[push.Message], failed error) {
	var rows []pushRow
	failed = p.DB.Conn(ctx).NewRaw(`
		WITH claimed AS (?)
		SELECT p.id AS push_id, p.attempts, p.reminder, d.id AS device_id, d.address_digest, d.key_name, d.ciphertext, a.language,
			CASE o.status WHEN 'held' THEN o.hold_expires_at END AS held_until, o.pickup_ends_at, n.*, wishes.*
		FROM claimed p LEFT JOIN notices n ON n.id = p.notice_id
		LEFT JOIN push_devices d ON d.id = p.device_id AND d.account_id = n.account_id
		LEFT JOIN accounts a ON a.id = n.account_id LEFT JOIN orders o ON o.id = n.order_id, LATERAL (?) wishes`,
		pushQueue.ClaimWhere(bun.SafeQuery("advert = ?", p.adverts), limit, lease), wishesFor(notice.PushChannel)).Scan(ctx, &rows)
	for _, r := range rows {
		message, err := r.message(p.Keys)
		if failed = errors.Join(failed, err); err == nil {
			items = append(items, queue.Item[push.Message]{ID: r.PushID, Attempts: r.Attempts, Value: message})
		}
	}
	return items, failed
}

func (r pushRow) message(keys *keyring.Ring) (push.Message, error) {
	if r.DeviceID == uuid.Nil {
		return push.Message{}, nil
	}
	address, err := r.open(keys)
	return push.Message{
		DeviceID: r.DeviceID, To: address, Language: r.Language, Notice: r.notice(), Reminder: r.Reminder, Wishes: r.wishes(),
		HeldUntil: r.HeldUntil, PickupEndsAt: r.PickupEndsAt,
	}, err
}

func (p *Pushes) Postpone(ctx context.Context, id uuid.UUID, wait time.Duration) error {
	return pushQueue.Postpone(ctx, p.DB, id, wait)
}

func (p *Pushes) Remove(ctx context.Context, ids ...uuid.UUID) error {
	return pushQueue.Remove(ctx, p.DB, ids)
}
