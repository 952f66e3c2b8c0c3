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
	"lastcall/platform/convert"
)

// Fragment is a piece of a statement, with its arguments quoted.
type Fragment = schema.QueryAppender

// Date is a calendar.Date in a date column. The empty one is NULL.
type Date calendar.Date

func (d *Date) Scan(value any) error {
	*d = ""
	if day, ok := value.(time.Time); ok {
		*d = Date(calendar.DateOf(day))
	}
	return nil
}

func (d Date) Value() (driver.Value, error) {
	return sql.NullString{String: string(d), Valid: d != ""}.Value()
}

// JSONList is a list in a jsonb column. bun's own encoding breaks on text that spells out the escape for NUL.
type JSONList[T any] []T

func (l JSONList[T]) Value() (driver.Value, error) {
	encoded, err := json.Marshal(append([]T{}, l...))
	return string(encoded), err
}

func NullUUID(id uuid.UUID) uuid.NullUUID { return uuid.NullUUID{UUID: id, Valid: id != uuid.Nil} }

// UUIDs is an array, which unlike a list for IN may be empty.
func UUIDs(ids []uuid.UUID) Fragment {
	return bun.SafeQuery("?::uuid[]", pgdialect.Array(convert.Slice(ids, uuid.UUID.String)))
}

// FromNow is on the database's clock, which is the one real time that all replicas share.
func FromNow(wait time.Duration) Fragment {
	return bun.SafeQuery("now() + make_interval(secs => ?)", wait.Seconds())
}
