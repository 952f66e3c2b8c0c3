package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/platform/postgres"
)

// Mails implements ports.Mails.
type Mails struct {
	DB *postgres.DB
}

type mailRow struct {
	noticeRow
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

func (m *Mails) Claim(ctx context.Context, limit int, lease time.Duration) ([]notice.Mail, error) {
	var rows []mailRow
	err := m.DB.Conn(ctx).NewRaw(`
		WITH claimed AS (
			UPDATE mails SET attempts = attempts + 1, next_attempt_at = ?
			WHERE id = ANY (ARRAY(SELECT id FROM mails WHERE next_attempt_at <= now() ORDER BY next_attempt_at LIMIT ? FOR UPDATE SKIP LOCKED))
			RETURNING *
		)
		SELECT m.id AS mail_id, m.recipient, m.language, m.confirmation_token, m.attempts, n.*
		FROM claimed m LEFT JOIN notices n ON n.id = m.notice_id`, fromNow(lease), limit).Scan(ctx, &rows)
	return convert(rows, func(r mailRow) notice.Mail {
		return notice.Mail{
			ID: r.MailID, To: r.Recipient, Language: r.Language, Notice: r.notice(), ConfirmationToken: r.ConfirmationToken, Attempts: r.Attempts,
		}
	}), err
}

func (m *Mails) Postpone(ctx context.Context, id uuid.UUID, wait time.Duration) error {
	_, err := m.DB.Conn(ctx).ExecContext(ctx, "UPDATE mails SET next_attempt_at = ? WHERE id = ?", fromNow(wait), id)
	return err
}

func (m *Mails) Remove(ctx context.Context, id uuid.UUID) error {
	_, err := m.DB.Exec(ctx, "DELETE FROM mails WHERE id = $1", id)
	return err
}
