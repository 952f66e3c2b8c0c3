package supportpg

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

var ownComplaints = pgstore.Section{
	Name: "complaints", Table: "complaints", Rows: "customer_id = ?0",
	Columns: `id, order_id, customer_id, store_id, business_date, kind, status, text, photos, answer, objection, reply, refunded,
				outcome, opened_at, due_at, closed_at`,
}

// Export is a customer's complaints and ratings, and a seller's answers.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		ownComplaints,
		{Name: "complaint_answers", Table: "complaints", Rows: "store_id = ANY (?2) AND answer <> ''", Columns: "id, order_id, store_id, answer"},
		{Name: "ratings", Table: "ratings", Rows: "id = ANY (?1)", Columns: "id, store_id, collected_at, stars, tags"},
	},
	Withheld: []pgstore.Withheld{
		{Table: "complaints", As: pgstore.OperatorsNote, Columns: "notes, decided_by"},
	},
}

// Export implements privacyports.Exporter.
func (p *PersonalData) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, p.DB, person)
}

// ComplaintsOf implements privacyports.ComplaintRecords.
func (p *PersonalData) ComplaintsOf(ctx context.Context, customerID uuid.UUID) ([]json.RawMessage, error) {
	return ownComplaints.Read(ctx, p.DB, privacyports.Person{AccountID: customerID})
}
