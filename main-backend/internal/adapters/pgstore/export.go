package pgstore

import (
	"context"
	"encoding/json"
	"strings"

	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Export says what a person gets of one context's tables. Each column of a table with personal data is either in a section
// or withheld, and a test fails for one that is in neither.
type Export struct {
	Sections []Section
	Withheld []Withheld
}

// Section is one list in a person's export. Its name and columns are public, so they only grow.
type Section struct {
	Name, Table string
	// Rows follows WHERE. ?0 is the account's id, ?1 has the ids of its orders, and ?2 those of its stores.
	Rows string
	// Columns are names with commas between them.
	Columns string
	// Cleaned has more columns, each with an expression that takes other people's data out of it.
	Cleaned map[string]string
}

// Withheld names columns that nobody gets. "*" stands for a whole table.
type Withheld struct {
	Table, Columns string
	As             Reason
}

// Reason is why something is withheld.
type Reason int

// The reasons.
const (
	Secret Reason = iota + 1
	OtherPeoples
	OperatorsNote
	// Bookkeeping is how the service does its work: counters, leases, search keys, and copies of what is exported.
	Bookkeeping
)

// Read returns each section, also an empty one.
func (e Export) Read(ctx context.Context, db *postgres.DB, person privacyports.Person) (privacyports.Sections, error) {
	sections := privacyports.Sections{}
	for _, section := range e.Sections {
		rows, err := section.Read(ctx, db, person)
		if err != nil {
			return nil, err
		}
		sections[section.Name] = rows
	}
	return sections, nil
}

// Read returns the person's rows, in the order of the first column.
func (s Section) Read(ctx context.Context, db *postgres.DB, person privacyports.Person) ([]json.RawMessage, error) {
	columns := []string{s.Columns}
	for name, expression := range s.Cleaned {
		columns = append(columns, expression+" AS "+name)
	}
	var rows []string
	err := db.Conn(ctx).NewRaw("SELECT to_json(own)::text FROM (SELECT "+strings.Join(columns, ", ")+" FROM "+s.Table+" WHERE "+s.Rows+" ORDER BY 1) own",
		person.AccountID, UUIDs(person.OrderIDs), UUIDs(person.StoreIDs)).Scan(ctx, &rows)
	return convert.Slice(rows, func(row string) json.RawMessage { return json.RawMessage(row) }), err
}

// SharedExport is empty, since a stored reply is a copy of something that its own context exports.
var SharedExport = Export{Withheld: []Withheld{{Table: "idempotency_keys", Columns: "*", As: Bookkeeping}}}

// Export implements privacyports.Exporter.
func (k *IdempotencyKeys) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return SharedExport.Read(ctx, k.DB, person)
}
