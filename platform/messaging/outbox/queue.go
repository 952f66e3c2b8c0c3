package outbox

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"lastcall/platform/postgres"
)

const (
	channel       = "outbox"
	queryDeadline = 10 * time.Second
	// idlePoll paces the search for events that nobody announced.
	idlePoll = time.Second
	// removeWithin is how long delivered rows wait for a read to go with.
	removeWithin = 100 * time.Millisecond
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
	// delivered are the ids that are still to be removed.
	delivered []int64
}

func openQueue(ctx context.Context, db *postgres.DB, holder string, lease time.Duration) (*queue, error) {
	ctx, cancel := context.WithTimeout(ctx, queryDeadline)
	defer cancel()
	conn, err := db.Dedicated(ctx)
	if err != nil {
		return nil, err
	}
	_, err = conn.Exec(ctx, sessionSetup)
	for _, statement := range []string{readOldest, removeDelivered} {
		if err == nil {
			_, err = conn.Prepare(ctx, statement, statement)
		}
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return &queue{conn: conn, holder: holder, lease: lease}, nil
}

// readOldest also takes or renews the lease, if asked to. It always starts at the head of the table: a remembered position would skip a transaction that commits late.
const readOldest = `
	WITH renewed AS (
		UPDATE outbox_lease SET holder = $2, expires_at = now() + make_interval(secs => $3) WHERE $1 AND (holder = $2 OR expires_at < now()) RETURNING holder
	)
	SELECT coalesce(id, 0), coalesce(ordering_key, ''), envelope
	FROM (SELECT WHERE NOT $1 OR EXISTS (TABLE renewed)) leader LEFT JOIN LATERAL (SELECT * FROM outbox ORDER BY id LIMIT $4) oldest ON true`

const removeDelivered = "DELETE FROM outbox WHERE id = ANY($1)"

// next removes what has been delivered and returns the oldest rows, in one round trip. It reports whether this relay has the lease.
func (q *queue) next(ctx context.Context, limit int) (rows []row, leading bool, _ error) {
	q.forgetNotifications(ctx)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), queryDeadline) // A shutdown must leave the connection for close.
	defer cancel()
	asked := time.Now()
	renews := q.leaseEnd.Sub(asked) <= q.lease*2/3
	var batch pgx.Batch
	if len(q.delivered) > 0 {
		batch.Queue(removeDelivered, q.delivered)
	}
	batch.Queue(readOldest, renews, q.holder, q.lease.Seconds(), limit).Query(func(source pgx.Rows) (err error) {
		rows, err = pgx.CollectRows(source, func(source pgx.CollectableRow) (r row, err error) {
			err = source.Scan(&r.id, &r.key, &r.envelope)
			return r, err
		})
		return err
	})
	if err := q.conn.SendBatch(ctx, &batch).Close(); err != nil {
		return nil, false, err
	}
	if q.delivered, leading = nil, len(rows) > 0; leading && renews {
		q.leaseEnd = asked.Add(q.lease)
	}
	return slices.DeleteFunc(rows, func(r row) bool { return r.id == 0 }), leading, nil
}

// awaitCommit returns when a commit is announced, or it is time to remove what was delivered or to renew the lease.
func (q *queue) awaitCommit(ctx context.Context, committedHere <-chan struct{}) error {
	wait := min(idlePoll, q.lease/3)
	if len(q.delivered) > 0 {
		wait = min(wait, removeWithin)
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	var watcher sync.WaitGroup
	defer watcher.Wait()
	defer cancel()
	watcher.Go(func() {
		select {
		case <-committedHere:
			cancel()
		case <-ctx.Done():
		}
	})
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

// close hands the lease over at once, without the last batch. If that fails, the lease runs out and the batch is repeated.
func (q *queue) close(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_, _ = q.conn.Exec(ctx, removeDelivered, q.delivered)
	_, _ = q.conn.Exec(ctx, "UPDATE outbox_lease SET expires_at = '-infinity' WHERE holder = $1", q.holder)
	_ = q.conn.Close(ctx)
}
