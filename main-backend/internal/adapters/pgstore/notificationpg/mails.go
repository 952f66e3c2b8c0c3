package notificationpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
	"lastcall/platform/queue"
)

// Mails implements notificationports.Mails.
type Mails struct {
	DB      *postgres.DB
	adverts bool
}

const mailQueue pgstore.Queue = "mails"

type mailRow struct {
	noticeRow
	wishesRow
	MailID            uuid.UUID
	Recipient         string
	Language          account.Language
	ConfirmationToken string
	Attempts          int
}

func (m *Mails) Queue(ctx context.Context, mail notice.Mail) error {
	_, err := m.DB.Conn(ctx).ExecContext(ctx, "INSERT INTO mails (account_id, recipient, language, confirmation_token) VALUES (?, ?, ?, ?)",
		mail.AccountID, mail.To, mail.Language, mail.ConfirmationToken)
	return err
}

func (m *Mails) Adverts() queue.Store[notice.Mail] { return &Mails{DB: m.DB, adverts: true} }

func (m *Mails) Claim(ctx context.Context, limit int, lease time.Duration) ([]queue.Item[notice.Mail], error) {
	var rows []mailRow
	err := m.DB.Conn(ctx).NewRaw(`
		WITH claimed AS (?)
		SELECT m.id AS mail_id, m.recipient, m.language, m.confirmation_token, m.attempts, n.*, wishes.*
		FROM claimed m LEFT JOIN notices n ON n.id = m.notice_id, LATERAL (?) wishes`,
		mailQueue.ClaimWhere(bun.SafeQuery("advert = ?", m.adverts), limit, lease), wishesFor(notice.MailChannel)).Scan(ctx, &rows)
	return convert.Slice(rows, func(r mailRow) queue.Item[notice.Mail] {
		mail := notice.Mail{ID: r.MailID, To: r.Recipient, Language: r.Language, Notice: r.notice(), ConfirmationToken: r.ConfirmationToken, Wishes: r.wishes()}
		return queue.Item[notice.Mail]{ID: r.MailID, Attempts: r.Attempts, Value: mail}
	}), err
}

func (m *Mails) Postpone(ctx context.Context, id uuid.UUID, wait time.Duration) error {
	return mailQueue.Postpone(ctx, m.DB, id, wait)
}

func (m *Mails) Remove(ctx context.Context, ids ...uuid.UUID) error {
	return mailQueue.Remove(ctx, m.DB, ids)
}
