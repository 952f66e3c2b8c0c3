package postgres

import (
	"cmp"
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// request is a statement on its way to the server.
type request struct {
	statement Statement
	args      []any
	// read takes the rows, if there are any to take.
	read func(pgx.Rows) error
	// check, if set, judges the number of changed rows.
	check func(int64) error
	// awaited is false for a statement whose caller has gone on.
	awaited bool

	tag pgconn.CommandTag
	err error
}

// pipeline collects requests, and sends them in one round trip. The server runs them in their order, and none after one that fails.
type pipeline struct {
	waiting []*request
	// failure is the first. Nothing is sent after it.
	failure     error
	failureSeen bool
}

func (p *pipeline) add(r *request) *request {
	p.waiting = append(p.waiting, r)
	return r
}

// send gives each waiting request its result.
func (p *pipeline) send(ctx context.Context, pooled *sql.Conn) error {
	requests := p.waiting
	if p.waiting = nil; len(requests) == 0 {
		return p.failure
	}
	answered := 0
	if p.failure == nil {
		p.failure = onConn(pooled, func(conn *pgx.Conn) (err error) {
			answered, err = exchange(ctx, conn, requests)
			return err
		})
		p.failureSeen = requests[min(answered, len(requests)-1)].awaited
	}
	for _, r := range requests[min(answered, len(requests)-1):] {
		r.err = p.failure
	}
	return p.failure
}

func exchange(ctx context.Context, conn *pgx.Conn, requests []*request) (answered int, _ error) {
	var batch pgx.Batch
	for _, r := range requests {
		// Under its own text as a name, a statement is prepared once for each connection.
		if _, err := conn.Prepare(ctx, string(r.statement), string(r.statement)); err != nil {
			return 0, err
		}
		batch.Queue(string(r.statement), plainArgs(r.args)...).Fn = func(results pgx.BatchResults) error {
			rows, err := results.Query()
			if err == nil && r.read != nil {
				err = r.read(rows)
			}
			if rows.Close(); cmp.Or(err, rows.Err()) != nil {
				return cmp.Or(err, rows.Err())
			}
			if r.tag = rows.CommandTag(); r.check != nil {
				if err := r.check(r.tag.RowsAffected()); err != nil {
					return err
				}
			}
			answered++
			return nil
		}
	}
	err := conn.SendBatch(ctx, &batch).Close()
	return answered, err
}

func onConn(pooled *sql.Conn, work func(*pgx.Conn) error) error {
	return pooled.Raw(func(conn any) error { return work(conn.(*stdlib.Conn).Conn()) })
}

// flush sends a pipeline on the context's transaction, or else on any connection.
func (db *DB) flush(ctx context.Context, p *pipeline) error {
	if t := current(ctx); t != nil {
		return p.send(ctx, t.conn.Conn)
	}
	ctx, release := db.shareLimits.take(ctx)
	defer release()
	pooled, err := db.bun.DB.Conn(ctx)
	if err != nil {
		p.failure = err
		return p.send(ctx, nil)
	}
	defer pooled.Close()
	return p.send(ctx, pooled)
}

func pipelineOf(ctx context.Context) *pipeline {
	if t := current(ctx); t != nil {
		return &t.pipeline
	}
	return &pipeline{}
}

// await returns once the request has its result.
func (db *DB) await(ctx context.Context, r *request) error {
	r.awaited = true
	if step, ok := ctx.Value(stepKey{}).(*step); ok {
		step.pipeline.add(r)
		if !step.pause(struct{}{}) {
			return context.Canceled
		}
		return r.err
	}
	p := pipelineOf(ctx)
	p.add(r)
	return db.flush(ctx, p)
}
