// Package ports lists what the use cases need from the world. Adapters implement it.
//
// A method named Lock or Share must be called in a transaction, and holds its row until that ends.
// Locks are taken in one order: seller, store, business day, customer, order, offers by product.
package ports

import (
	"context"
	"iter"
	"time"
)

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=mocks/mocks.go -package=mocks . AccessTokens,Accounts,Aggregates,Archivable,AuditRecords,AuditRuns,Books,Charts,Checkpoints,Clock,CollectorLosses,Days,DueOrders,Eraser,Favourites,History,IdempotencyKeys,IdentityProviders,ImageFiles,ImageRemovals,ImageRenderer,Inbox,Installation,Ledger,Logins,Mailer,Mails,Notices,OfferAlerts,Offers,OperatorAlerts,OperatorLog,Orders,Outbox,PaymentBackend,Products,Profiles,RecentSearches,Reports,StockEvents,StockGate,Storefronts,Stores,Throttle,TickCollector,TickFailures,TickStreams,Transactor,Unlinks,UntalliedOrders,Verifier

// Transactor opens a transaction that travels in the context. A nested call joins it.
type Transactor interface {
	InTx(ctx context.Context, work func(context.Context) error) error
}

// Clock tells business time.
type Clock interface {
	Now() time.Time
}

// Backlog is work that is due, in bounded batches. It reads each row once, so rows that keep failing do not hide those after them.
// It ends at its first error.
type Backlog[T any] iter.Seq2[[]T, error]
