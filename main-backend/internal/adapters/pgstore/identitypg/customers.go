package identitypg

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Customers implements identityports.Customers.
type Customers struct {
	DB *postgres.DB
}

type summaryRow struct {
	ID           uuid.UUID
	Provider     account.Provider
	Nickname     string
	Email, Phone string
	CreatedAt    time.Time
	Withdrawn    bool
	BlockedUntil time.Time
}

const selectSummaries = `
	SELECT id, provider, nickname, email, phone, created_at, erase_at IS NOT NULL AS withdrawn, blocked_until
	FROM accounts LEFT JOIN profiles ON customer_id = id WHERE role = 'customer' AND `

func (r summaryRow) summary() account.Summary {
	return account.Summary{
		ID: r.ID, Provider: r.Provider, Nickname: r.Nickname, Contact: account.Contact{Email: r.Email, Phone: r.Phone},
		CreatedAt: r.CreatedAt, Withdrawn: r.Withdrawn, BlockedUntil: r.BlockedUntil,
	}
}

func (c *Customers) Get(ctx context.Context, id uuid.UUID) (account.Summary, error) {
	row, err := postgres.One[summaryRow](ctx, c.DB, selectSummaries+"id = $1", id)
	return row.summary(), pgstore.OrMissing(err, account.ErrNotFound)
}

// Find asks each of three indexes for a few, and puts the exact matches first.
func (c *Customers) Find(ctx context.Context, query identityports.CustomerQuery, limit int) ([]account.Summary, error) {
	var rows []summaryRow
	err := c.DB.Conn(ctx).NewRaw(selectSummaries+`erase_at IS NULL AND id = ANY (ARRAY(
			(SELECT id FROM accounts WHERE lower(email) = lower(?0) AND email <> '' LIMIT ?3)
			UNION ALL (SELECT customer_id FROM profiles WHERE phone_key(phone) = phone_key(?1) AND phone <> '' LIMIT ?3)
			UNION ALL (
				SELECT customer_id FROM profiles
				WHERE nickname_key(nickname) COLLATE "C" BETWEEN nickname_key(?2) AND nickname_key(?2) || chr(1114111) AND nickname <> '' AND ?2 <> ''
				ORDER BY nickname_key(nickname) COLLATE "C" LIMIT ?3)))
		ORDER BY starts_with(nickname_key(nickname), nickname_key(?2)) IS TRUE, length(nickname), id LIMIT ?3`,
		query.Email, query.Phone, query.Nickname, limit).Scan(ctx, &rows)
	return convert.Slice(rows, summaryRow.summary), err
}
