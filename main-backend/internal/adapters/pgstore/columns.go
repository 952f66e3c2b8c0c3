package pgstore

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
	"github.com/uptrace/bun/schema"

	"lastcall/main-backend/internal/domain/calendar"
)

// fragment is a piece of a statement, with its arguments quoted.
type fragment = schema.QueryAppender

// date is a calendar.Date in a date column. The empty one is NULL.
type date calendar.Date

func (d *date) Scan(value any) error {
	*d = ""
	if day, ok := value.(time.Time); ok {
		*d = date(calendar.DateOf(day))
	}
	return nil
}

func (d date) Value() (driver.Value, error) {
	return sql.NullString{String: string(d), Valid: d != ""}.Value()
}

// jsonList is a list in a jsonb column. bun's own encoding breaks on text that spells out the escape for NUL.
type jsonList[T any] []T

func (l jsonList[T]) Value() (driver.Value, error) {
	encoded, err := json.Marshal(append([]T{}, l...))
	return string(encoded), err
}

func nullable(id uuid.UUID) uuid.NullUUID { return uuid.NullUUID{UUID: id, Valid: id != uuid.Nil} }

// uuids is an array, which unlike a list for IN may be empty.
func uuids(ids []uuid.UUID) fragment {
	return bun.SafeQuery("?::uuid[]", pgdialect.Array(convert(ids, uuid.UUID.String)))
}

// fromNow is on the database's clock, which is the one real time that all replicas share.
func fromNow(wait time.Duration) fragment {
	return bun.SafeQuery("now() + make_interval(secs => ?)", wait.Seconds())
}
