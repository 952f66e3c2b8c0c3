package postgres

import (
	"context"
	"database/sql/driver"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const originKey = "origin"

// origin is how things stood when a connection was opened.
type origin struct {
	demotions int64
	readOnly  bool
}

// demotions ends all of a pool's connections once one finds that its server has stopped taking writes.
// After a failover the others would go on reading from the old primary, and miss what has happened since.
type demotions struct {
	count atomic.Int64
}

func (d *demotions) noteOpened(conn *pgconn.PgConn) {
	conn.CustomData()[originKey] = origin{demotions: d.count.Load(), readOnly: onlyReads(conn)}
}

// noteFoundBy counts a demotion once, however many connections find it.
func (d *demotions) noteFoundBy(conn *pgconn.PgConn) {
	opened := originOf(conn)
	d.count.CompareAndSwap(opened.demotions, opened.demotions+1)
}

// checkReuse costs no round trip: the server reports the setting with its first answer after a change.
func (d *demotions) checkReuse(_ context.Context, conn *pgx.Conn) error {
	opened := originOf(conn.PgConn())
	if onlyReads(conn.PgConn()) && !opened.readOnly {
		d.noteFoundBy(conn.PgConn())
	}
	if opened.demotions != d.count.Load() {
		return driver.ErrBadConn
	}
	return nil
}

func originOf(conn *pgconn.PgConn) origin {
	opened, _ := conn.CustomData()[originKey].(origin)
	return opened
}

func onlyReads(conn *pgconn.PgConn) bool {
	return conn.ParameterStatus("default_transaction_read_only") == "on"
}
