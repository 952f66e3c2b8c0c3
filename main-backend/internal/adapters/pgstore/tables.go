package pgstore

import "lastcall/platform/postgres"

// Tables are those that one context writes, each with what it holds. A test fails for a table that no context claims,
// and for one with personal data that the context's personal_data.go does not name in a statement.
type Tables map[string]Contents

// Contents says what erasure has to do about a table.
type Contents int

const (
	// Impersonal tables name people and stores by id at most.
	Impersonal Contents = iota
	// Personal tables are cleaned when an account or a store is erased.
	Personal
	// ShortLived rows have personal data, and are deleted as soon as they have been used.
	ShortLived
	// Sealed rows are made by erasure, and are deleted at the end of their term.
	Sealed
)

// SharedTables belong to no single context.
var SharedTables = Tables{"idempotency_keys": Personal}

// UnfinishedOrder matches an order that is open, owes a refund, or has an unconfirmed payment or an open complaint.
const UnfinishedOrder = "(due_at IS NOT NULL OR refund_status IN ('pending', 'failed') OR payment_unconfirmed OR disputed)"

// DayOrLatest is the date in a statement's argument, or for NULL that of the store's latest business day.
func DayOrLatest(storeID, date postgres.Statement) postgres.Statement {
	return "coalesce(" + date + "::date, (SELECT max(business_date) FROM business_days WHERE store_id = " + storeID + "))"
}

// ConsentDue is true of a row of accounts that has not agreed to the newest version of each legal document.
const ConsentDue = `EXISTS (
	SELECT FROM (SELECT kind, max(version) AS version FROM legal_documents GROUP BY kind) newest
	WHERE NOT EXISTS (SELECT FROM legal_consents c WHERE (c.account_id, c.subject, c.version) = (accounts.id, newest.kind, newest.version) OFFSET 0))`
