package postgres

import (
	"context"
	"database/sql"
	"errors"

	"github.com/uptrace/bun"
)

// ErrNoTransaction reports a write that is only correct inside InTx.
var ErrNoTransaction = errors.New("no transaction in the context")

type txKey struct{}

type transaction struct {
	tx          bun.Tx
	afterCommit []func(context.Context)
}

// InTx runs work in a transaction that travels in the context. A nested call joins it.
func (db *DB) InTx(ctx context.Context, work func(context.Context) error) error {
	if current(ctx) != nil {
		return work(ctx)
	}
	var t transaction
	if err := db.run(ctx, &t, work); err != nil {
		return err
	}
	for _, hook := range t.afterCommit {
		hook(context.WithoutCancel(ctx))
	}
	return nil
}

func (db *DB) run(ctx context.Context, t *transaction, work func(context.Context) error) error {
	ctx, release := db.shareLimits.take(ctx)
	defer release()
	return db.bun.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		t.tx = tx
		return work(context.WithValue(ctx, txKey{}, t))
	})
}

// AfterCommit runs hook once the outermost transaction has committed, and never after a rollback.
// Outside a transaction it runs at once. The caller waits for it, so it must not block.
func (db *DB) AfterCommit(ctx context.Context, hook func(context.Context)) {
	if t := current(ctx); t != nil {
		t.afterCommit = append(t.afterCommit, hook)
		return
	}
	hook(ctx)
}

// Conn returns the context's transaction, or else the pool. Read rows with Scan: a Share's deadline ends when the call returns.
func (db *DB) Conn(ctx context.Context) bun.IDB {
	if t := current(ctx); t != nil {
		return t.tx
	}
	if shareOf(ctx) != 0 {
		return db.limited
	}
	return db.bun
}

// SQLTx returns the context's transaction for libraries that pass $n arguments, which bun would swallow.
func (db *DB) SQLTx(ctx context.Context) (*sql.Tx, error) {
	if t := current(ctx); t != nil {
		return t.tx.Tx, nil
	}
	return nil, ErrNoTransaction
}

func current(ctx context.Context) *transaction {
	t, _ := ctx.Value(txKey{}).(*transaction)
	return t
}
