// Package ports lists what the use cases need from the world. Adapters implement it.
//
// A method whose name starts with Lock must be called in a transaction, and holds its rows until that ends.
// A merchant's account is locked before any payment.
package ports

import (
	"context"
	"time"
)

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=mocks/mocks.go -package=mocks . Books,Clock,DuePayments,Gateway,Merchants,Notes,OperatorLog,OrderRecords,Orders,Outbox,Partners,Payees,Payments,PayoutAccounts,PayoutRecovery,Reconciliations,RefundQueue,SecretChanges,SecretSubscriber,Sellers,Transactor,Webhooks,Withdrawals

// Transactor opens a transaction that travels in the context. A nested call joins it.
type Transactor interface {
	InTx(ctx context.Context, work func(context.Context) error) error
	// Together runs steps that do not need each other's results, in one round trip. They take their locks in their order, and the first one's error counts.
	Together(ctx context.Context, steps ...func(context.Context) error) error
}

// Clock tells business time, and the real time that PortOne has.
type Clock interface {
	Now() time.Time
	Real() time.Time
}
