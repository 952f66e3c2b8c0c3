// Package fault holds the few kinds of error that a caller can act on.
// Their code and message are safe to show; any other error is internal.
package fault

import (
	"errors"
	"time"
)

// Kind says what the caller can do about an error. Adapters map it once, to their own status.
type Kind int

// The kinds of error.
const (
	KindInternal Kind = iota
	KindMalformed
	KindInvalid
	KindUnauthenticated
	KindForbidden
	KindNotFound
	KindConflict
	KindTooLarge
	KindUnsupported
	KindRateLimited
	KindUnavailable
	KindOutdated
)

// Error is a refusal with a stable code.
type Error struct {
	Kind       Kind
	Code       string
	Message    string
	Fields     Fields
	RetryAfter time.Duration
	// About is the id of the thing that has refused, if the caller named it in another way.
	About string
	cause error
}

// New returns an error of any kind.
func New(kind Kind, code, message string) *Error {
	return &Error{Kind: kind, Code: code, Message: message}
}

// NotFound reports a thing that is missing or that belongs to someone else.
func NotFound(thing string) *Error {
	return New(KindNotFound, "not_found", "no such "+thing)
}

// Conflict reports a request that the current state does not allow.
func Conflict(code, message string) *Error {
	return New(KindConflict, code, message)
}

// Unavailable reports a dependency that gave no usable answer. The cause is for logs only.
func Unavailable(dependency string, cause error) *Error {
	return &Error{
		Kind:       KindUnavailable,
		Code:       "dependency_unavailable",
		Message:    dependency + " is unavailable",
		RetryAfter: time.Second,
		cause:      cause,
	}
}

// Because returns a copy that carries a cause for the logs.
func (e *Error) Because(cause error) *Error {
	wrapped := *e
	wrapped.cause = cause
	return &wrapped
}

// Naming returns err with the id of what it is about, if it is a conflict.
func Naming(err error, id string) error {
	refusal, ok := errors.AsType[*Error](err)
	if !ok || refusal.Kind != KindConflict {
		return err
	}
	named := *refusal
	named.About = id
	return &named
}

func (e *Error) Error() string {
	if e.cause != nil {
		return e.Message + ": " + e.cause.Error()
	}
	return e.Message
}

func (e *Error) Unwrap() error { return e.cause }

// Is matches by kind and code, so a refusal equals its sentinel after it has crossed the network.
func (e *Error) Is(target error) bool {
	other, ok := target.(*Error)
	return ok && other.Kind == e.Kind && other.Code == e.Code
}

// KindOf returns the kind of err, or KindInternal if it has none.
func KindOf(err error) Kind {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Kind
	}
	return KindInternal
}
