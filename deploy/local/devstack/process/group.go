package process

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Group is processes that do not depend on each other, and so start and end at the same time.
type Group []*Process

func (g Group) Start(ctx context.Context) error {
	starts, ctx := errgroup.WithContext(ctx)
	for _, p := range g {
		starts.Go(func() error { return p.Start(ctx) })
	}
	return starts.Wait()
}

func (g Group) Stop() { g.each((*Process).Stop) }

func (g Group) Kill() { g.each((*Process).Kill) }

func (g Group) Freeze() { g.each((*Process).Freeze) }

func (g Group) each(act func(*Process)) {
	var wg sync.WaitGroup
	for _, p := range g {
		wg.Go(func() { act(p) })
	}
	wg.Wait()
}
