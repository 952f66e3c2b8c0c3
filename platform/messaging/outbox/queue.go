package outbox

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"lastcall/platform/postgres"
)

const (
	channel       = "outbox"
	queryDeadline = 10 * time.Second
)

// The table's statistics are always stale, since it swings between empty and huge, so the planner
// is held to the primary key. A delete that a crash undoes only repeats an event.
const sessionSetup = `
	SET enable_seqscan = off;
	SET enable_sort = off;
	SET jit = off;
	SET synchronous_commit = off;
	LISTEN ` + channel

type row struct {
	id       int64
	key      string
	envelope []byte
}

// queue is the relay's own connection to the outbox.
type queue struct {
	conn     *pgx.Conn
	holder   string
	lease    time.Duration
	leaseEnd time.Time
}

func openQueue(ctx context.Context, db *postgres.DB, holder string, lease time.Duration) (*queue, error) {
	ctx, cancel := context.WithTimeout(ctx, queryDeadline)
	defer cancel()
	conn, err := db.Dedicated(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := conn.Exec(ctx, sessionSetup); err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return &queue{conn: conn, holder: holder, lease: lease}, nil
}

// lead takes or renews the lease, and reports whether this relay has it.
func (q *queue) lead(ctx context.Context) (bool, error) {
	q.forgetNotifications(ctx)
	if time.Until(q.leaseEnd) > q.lease*2/3 {
		return true, nil
	}
	ctx, cancel := context.WithTimeout(ctx, queryDeadline)
	defer cancel()
	asked := time.Now()
	result, err := q.conn.Exec(ctx, `
		UPDATE outbox_lease SET holder = $1, expires_at = now() + make_interval(secs => $2)
		WHERE holder = $1 OR expires_at < now()`, q.holder, q.lease.Seconds())
	if err != nil || result.RowsAffected() == 0 {
		return false, err
	}
	q.leaseEnd = asked.Add(q.lease)
	return true, nil
}

// oldest always starts at the head of the table. A remembered position would skip a transaction that commits late.
func (q *queue) oldest(ctx context.Context, limit int) ([]row, error) {
	ctx, cancel := context.WithTimeout(ctx, queryDeadline)
	defer cancel()
	rows, err := q.conn.Query(ctx, "SELECT id, ordering_key, envelope FROM outbox ORDER BY id LIMIT $1",
		pgx.QueryExecModeCacheStatement, limit) // A prepared statement gets its bytes unescaped.
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, func(source pgx.CollectableRow) (r row, err error) {
		err = source.Scan(&r.id, &r.key, &r.envelope)
		return r, err
	})
}

// remove outlives a shutdown, so that the next relay does not repeat the last batch.
func (q *queue) remove(ctx context.Context, ids []int64) error {
	if len(ids) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), queryDeadline)
	defer cancel()
	_, err := q.conn.Exec(ctx, "DELETE FROM outbox WHERE id = ANY($1)", pgx.QueryExecModeCacheStatement, ids)
	return err
}

// awaitCommit returns when a commit is announced, or it is time to poll or to renew the lease.
func (q *queue) awaitCommit(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, min(pollInterval, q.lease/3))
	defer cancel()
	if _, err := q.conn.WaitForNotification(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}

// forgetNotifications empties pgx's buffer: the next read sees every commit that they announce.
func (q *queue) forgetNotifications(ctx context.Context) {
	expired, cancel := context.WithCancel(ctx)
	cancel()
	for {
		if notification, _ := q.conn.WaitForNotification(expired); notification == nil {
			return
		}
	}
}

// close hands the lease over at once. If that fails, it runs out.
func (q *queue) close(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_, _ = q.conn.Exec(ctx, "UPDATE outbox_lease SET expires_at = '-infinity' WHERE holder = $1", q.holder)
	_ = q.conn.Close(ctx)
}
