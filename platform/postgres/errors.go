package postgres

import (
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// outageCodes are the SQLSTATE classes for connections, resources, operator intervention and
// system errors, and the codes for an idle transaction that was ended and for a read-only standby.
var outageCodes = []string{"08", "53", "57", "58", "25P03", readOnlyTransaction}

// Unavailable reports whether err came from losing the server, rather than from what was asked of it.
func Unavailable(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return slices.ContainsFunc(outageCodes, func(code string) bool { return strings.HasPrefix(refusal.Code, code) })
	}
	_, network := errors.AsType[net.Error](err)
	return network || pgconn.SafeToRetry(err) || errors.Is(err, io.ErrUnexpectedEOF) ||
		errors.Is(err, driver.ErrBadConn) || errors.Is(err, sql.ErrConnDone) || errors.Is(err, sql.ErrTxDone)
}

// BadInstant reports whether the server refused a time, such as one in the year 0. Go reads those, so input can hold them.
func BadInstant(err error) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && refusal.Code == "22008"
}

// Violates reports whether the server refused a write because of the constraint or unique index.
func Violates(err error, constraint string) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && refusal.ConstraintName == constraint
}
