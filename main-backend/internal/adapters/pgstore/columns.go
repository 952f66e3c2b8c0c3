package pgstore

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"time"

	"lastcall/main-backend/internal/domain/calendar"
)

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
	encoded, err := json.Marshal([]T(l))
	return string(encoded), err
}
