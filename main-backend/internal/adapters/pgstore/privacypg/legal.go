package privacypg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/legal"
	"lastcall/platform/postgres"
)

// Documents implements privacyports.Documents.
type Documents struct {
	DB *postgres.DB
}

func (d *Documents) Add(ctx context.Context, draft legal.Document) (version int, err error) {
	err = d.DB.InTx(ctx, func(ctx context.Context) error {
		// Publishers take turns. Readers do not wait for this lock.
		if _, err := d.DB.Conn(ctx).ExecContext(ctx, "LOCK TABLE legal_documents IN SHARE ROW EXCLUSIVE MODE"); err != nil {
			return err
		}
		return d.DB.Conn(ctx).NewRaw(`
			INSERT INTO legal_documents (kind, version, korean, english, published_at)
			SELECT ?0, coalesce(max(version), 0) + 1, ?1, ?2, ?3 FROM legal_documents WHERE kind = ?0 RETURNING version`,
			draft.Kind, draft.Korean, draft.English, draft.PublishedAt).Scan(ctx, &version)
	})
	return version, err
}

func (d *Documents) Current(ctx context.Context) ([]legal.Edition, error) {
	return postgres.All[legal.Edition](ctx, d.DB, "SELECT DISTINCT ON (kind) kind, version, published_at FROM legal_documents ORDER BY kind DESC, version DESC")
}

func (d *Documents) Get(ctx context.Context, kind legal.Kind, version int) (legal.Document, error) {
	found, err := postgres.One[legal.Document](ctx, d.DB, `
		SELECT kind, version, published_at, korean, english FROM legal_documents
		WHERE kind = $1 AND $2::bigint IN (0, version) ORDER BY version DESC LIMIT 1`, kind, version)
	return found, pgstore.OrMissing(err, legal.ErrNotFound)
}

// Consents implements privacyports.Consents and catalogports.Consents.
type Consents struct {
	DB *postgres.DB
}

func (c *Consents) Add(ctx context.Context, accountID uuid.UUID, consent legal.Consent) error {
	_, err := c.DB.Exec(ctx, "INSERT INTO legal_consents (account_id, subject, version, given_at) VALUES ($1, $2, $3, $4)",
		accountID, consent.Subject, consent.Version, consent.GivenAt)
	return err
}

func (c *Consents) Of(ctx context.Context, accountID uuid.UUID) ([]legal.Consent, error) {
	return postgres.All[legal.Consent](ctx, c.DB,
		"SELECT subject, version, given_at FROM legal_consents WHERE account_id = $1 ORDER BY given_at, subject DESC, version", accountID)
}

func (c *Consents) Due(ctx context.Context, accountID uuid.UUID) (bool, error) {
	return postgres.One[bool](ctx, c.DB, "SELECT "+pgstore.ConsentDue+" FROM accounts WHERE id = $1", accountID)
}
