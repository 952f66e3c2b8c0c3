package postgres

import (
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"lastcall/platform/convert"
)

// pgx would take a uuid.UUID through its text, since it is a driver.Valuer and a sql.Scanner. Plain bytes go as they are.

func plainArgs(args []any) []any {
	plain := make([]any, len(args))
	for i, arg := range args {
		plain[i] = plainArg(arg)
	}
	return plain
}

func plainArg(arg any) any {
	switch value := arg.(type) {
	case uuid.UUID:
		return plainID(value)
	case []uuid.UUID:
		if value != nil { // A nil one stays NULL.
			return convert.Slice(value, plainID)
		}
	}
	return arg
}

func plainID(id uuid.UUID) pgtype.UUID { return pgtype.UUID{Bytes: id, Valid: true} }

func plainTarget(target any) any {
	if id, ok := target.(*uuid.UUID); ok {
		return (*[16]byte)(id)
	}
	return target
}
