// Package ports lays out the loopback ports of one stack, and finds room for a stack beside others.
package ports

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"syscall"
)

// Offset is a port's distance from its stack's base.
type Offset int

const (
	MainBackend Offset = iota
	PaymentBackend
	Sandbox
	S3
	SMTP
	Supervisor
	MainPostgres
	PaymentPostgres
	Redis
	MongoDB
	Kafka
	KafkaController
	FirstMainReplica
	FirstPaymentReplica = FirstMainReplica + MaxReplicas

	MaxReplicas = 4
	// Span is how many ports a stack takes.
	Span = int(FirstPaymentReplica + MaxReplicas)
)

// Reserve looks below the range from which kernels give outgoing connections their ports.
const (
	lowestFree  = 10000
	highestFree = 17900
)

// Base is the first port of a stack.
type Base int

func (b Base) Port(o Offset) int { return int(b) + int(o) }

func (b Base) Addr(o Offset) string { return "127.0.0.1:" + strconv.Itoa(b.Port(o)) }

func (b Base) URL(o Offset) string { return "http://" + b.Addr(o) }

// Listen takes one of the stack's ports.
func (b Base) Listen(ctx context.Context, o Offset) (net.Listener, error) {
	return new(net.ListenConfig).Listen(ctx, "tcp", b.Addr(o))
}

// CheckFree names the first of the stack's ports that cannot be had.
func (b Base) CheckFree(ctx context.Context) error {
	// A child that is forked meanwhile would keep a trial listener bound until its exec.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	for o := range Offset(Span) {
		listener, err := b.Listen(ctx, o)
		if err != nil {
			return fmt.Errorf("port %d is not free (%w). The stack needs %d to %d: stop what uses it, or set LASTCALL_PORT_BASE",
				b.Port(o), errors.Unwrap(err), b, int(b)+Span-1)
		}
		listener.Close()
	}
	return nil
}

// Reserve finds free ports for a stack and keeps other callers, in any process, off them until release.
func Reserve(ctx context.Context) (base Base, release func(), err error) {
	for base = lowestFree; base < highestFree; base += Base(Span + 1) {
		// Whoever listens on the port after a block owns the block.
		claim, err := base.Listen(ctx, Offset(Span))
		if err != nil {
			continue
		}
		if base.CheckFree(ctx) == nil {
			return base, func() { claim.Close() }, nil
		}
		claim.Close()
	}
	return 0, nil, fmt.Errorf("no %d free ports in a row between %d and %d", Span, lowestFree, highestFree)
}
