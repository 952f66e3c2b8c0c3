package main

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	clients = 32
	warmUp  = 2 * time.Second
	window  = 6 * time.Second
)

// rate keeps the clients busy for a time, and returns the operations per second.
func rate(ctx context.Context, length time.Duration, operation func() error) float64 {
	var done atomic.Int64
	started := time.Now()
	group, ctx := errgroup.WithContext(ctx)
	for range clients {
		group.Go(func() error {
			for ; time.Since(started) < length; done.Add(1) {
				if err := ctx.Err(); err != nil {
					return err
				}
				if err := operation(); err != nil {
					return err
				}
			}
			return nil
		})
	}
	check(group.Wait())
	return float64(done.Load()) / time.Since(started).Seconds()
}

// repeat has the clients do so many operations between them.
func repeat(count int, operation func(i int) error) {
	var group errgroup.Group
	group.SetLimit(clients)
	for i := range count {
		group.Go(func() error { return operation(i) })
	}
	check(group.Wait())
}

// p99 is that of one client, in milliseconds.
func p99(count int, operation func()) float64 {
	times := make([]float64, count)
	for i := range times {
		started := time.Now()
		operation()
		times[i] = milliseconds(time.Since(started))
	}
	return percentile(times, 99)
}
