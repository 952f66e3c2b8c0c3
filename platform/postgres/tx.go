package postgres

import (
	"cmp"
	"context"
	"database/sql/driver"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun"
)

// ErrNoTransaction reports a write that is only correct inside InTx.
var ErrNoTransaction = errors.New("no transaction in the context")

const rollbackDeadline = time.Second

type txKey struct{}

// transaction is used by one goroutine at a time.
type transaction struct {
	conn bun.Conn
	// pipeline starts with BEGIN and ends with COMMIT, so that neither needs a round trip of its own.
	pipeline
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
	db.commits.Add(1)
	for _, hook := range t.afterCommit {
		hook(context.WithoutCancel(ctx))
	}
	return nil
}

func (db *DB) run(ctx context.Context, t *transaction, work func(context.Context) error) (err error) {
	ctx, release := db.shareLimits.take(ctx)
	defer release()
	if t.conn, err = db.inTx.Conn(ctx); err != nil {
		return err
	}
	defer t.end(ctx)
	t.add(&request{statement: "begin"})
	if err := work(context.WithValue(context.WithValue(ctx, stepKey{}, nil), txKey{}, t)); err != nil || t.failure != nil {
		return t.explain(err)
	}
	if slices.ContainsFunc(t.waiting, func(r *request) bool { return r.check != nil }) {
		if err := t.send(ctx, t.conn.Conn); err != nil {
			return err
		}
	}
	commit := t.add(&request{statement: "commit"})
	if err := t.send(ctx, t.conn.Conn); err != nil {
		return err
	}
	if commit.tag.String() != "COMMIT" {
		return pgx.ErrTxCommitRollback
	}
	return nil
}

// explain prefers the failure of a statement that nobody waited for to whatever error that has caused.
func (t *transaction) explain(err error) error {
	if t.failure != nil && !t.failureSeen {
		return t.failure
	}
	return cmp.Or(err, t.failure)
}

// end rolls back what is still open, also after a panic. The pool drops a connection on which that fails.
func (t *transaction) end(ctx context.Context) {
	_ = onConn(t.conn.Conn, func(conn *pgx.Conn) error {
		if conn.PgConn().TxStatus() == 'I' {
			return nil
		}
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rollbackDeadline)
		defer cancel()
		if err := conn.PgConn().Exec(ctx, "rollback").Close(); err != nil {
			return driver.ErrBadConn
		}
		return nil
	})
	_ = t.conn.Close()
}

// sendFirst is the bun.QueryHook that puts a transaction's waiting statements before one of bun's.
type sendFirst struct{}

// BeforeQuery fails the query through its context, since it must not run after a BEGIN that did not.
func (sendFirst) BeforeQuery(ctx context.Context, _ *bun.QueryEvent) context.Context {
	if t := current(ctx); t != nil && t.send(ctx, t.conn.Conn) == nil {
		return ctx
	}
	failed, cancel := context.WithCancel(ctx)
	cancel()
	return failed
}

func (sendFirst) AfterQuery(context.Context, *bun.QueryEvent) {}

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
		return t.conn
	}
	if shareOf(ctx) != 0 {
		return db.limited
	}
	return db.bun
}

// InTransaction reports whether the context has one.
func InTransaction(ctx context.Context) bool { return current(ctx) != nil }

func current(ctx context.Context) *transaction {
	t, _ := ctx.Value(txKey{}).(*transaction)
	return t
}
