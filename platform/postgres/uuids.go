package postgres

import (
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"
)

// pgx would take a uuid.UUID through its text, since it is a driver.Valuer and a sql.Scanner. Plain bytes go as they are.

func plainArgs(args []any) []any {
	plain := make([]any, len(args))
	for i, arg := range args {
		plain[i] = arg
		if id, ok := arg.(uuid.UUID); ok {
			plain[i] = pgtype.UUID{Bytes: id, Valid: true}
		}
	}
	return plain
}

func plainTarget(target any) any {
	if id, ok := target.(*uuid.UUID); ok {
		return (*[16]byte)(id)
	}
	return target
}
