// Package privacypg keeps the legal documents, the consents to them, and what erasure leaves behind in PostgreSQL.
package privacypg

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/batch"
	"lastcall/platform/postgres"
)

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"erasures_to_pass_on": pgstore.Impersonal,
	"sealed_records":      pgstore.Sealed,
	"legal_documents":     pgstore.Impersonal,
	"legal_consents":      pgstore.Impersonal,
}

// PendingErasures implements privacyports.PendingErasures.
type PendingErasures struct {
	DB *postgres.DB
}

func (p *PendingErasures) Add(ctx context.Context, erased privacyports.Erased) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, "INSERT INTO erasures_to_pass_on (id, is_store) VALUES (?, ?)", erased.ID, erased.IsStore)
	return err
}

func (p *PendingErasures) All(ctx context.Context) batch.Backlog[privacyports.Erased] {
	return pgstore.Backlog(ctx, p.DB, func(last privacyports.Erased) pgstore.Fragment {
		return bun.SafeQuery("SELECT id, is_store FROM erasures_to_pass_on WHERE id > ? ORDER BY id", last.ID)
	}, func(erased privacyports.Erased) privacyports.Erased { return erased })
}

func (p *PendingErasures) Remove(ctx context.Context, id uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM erasures_to_pass_on WHERE id = ?", id)
	return err
}
