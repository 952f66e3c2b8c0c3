package main

import (
	"fmt"
	"time"
)

const (
	pollEvery = 20 * time.Millisecond
	waitLimit = 10 * time.Minute
)

// failure ends the run: after any error, the figures would mean nothing.
type failure struct{ cause error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func expect(holds bool, format string, args ...any) {
	if !holds {
		check(fmt.Errorf(format, args...))
	}
}

func recoverFailure(err *error) {
	switch cause := recover().(type) {
	case nil:
	case failure:
		*err = cause.cause
	default:
		panic(cause)
	}
}

// await returns how long it took until done held.
func await(what string, done func() bool) time.Duration {
	started := time.Now()
	for !done() {
		expect(time.Since(started) < waitLimit, "gave up waiting for %s", what)
		time.Sleep(pollEvery)
	}
	return time.Since(started)
}
