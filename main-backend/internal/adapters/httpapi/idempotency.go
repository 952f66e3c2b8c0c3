package httpapi

import (
	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/ports"
)

// Idempotent is embedded by the inputs of routes that honour Idempotency-Key.
type Idempotent struct {
	Key string `header:"Idempotency-Key" maxLength:"255" doc:"For 24 hours, a repeat with this key gets the first success again"`
}

// request describes a write by its operation and by all of its input.
func (i Idempotent) request(caller string, content ...any) idempotency.Request {
	return idempotency.Request{IdempotencyKey: ports.IdempotencyKey{Caller: caller, Key: i.Key}, Content: content}
}
