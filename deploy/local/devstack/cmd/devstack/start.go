package main

import (
	"context"
	"fmt"
	"time"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/demo"
)

// starter is part of each command that may be the first to use a home, since only a new one can be given a past.
type starter struct {
	History bool `env:"LASTCALL_DEMO_HISTORY" default:"true" negatable:"" help:"Give a new stack's demo stores past sales and statements."`
}

func (s starter) start(ctx context.Context, cfg devstack.Config) (*devstack.Stack, error) {
	if s.History {
		if err := addHistory(ctx, cfg); err != nil {
			return nil, err
		}
	}
	return devstack.Start(ctx, cfg)
}

func addHistory(ctx context.Context, cfg devstack.Config) error {
	return devstack.InThePast(ctx, cfg, demo.HistoryDays*24*time.Hour, func(stack *devstack.Stack) error {
		fmt.Println("Playing through the demo stores' past sales. This happens once, and a restart follows.")
		listings, err := demo.Seed(ctx, stack.Client(), cfg.Home)
		if err != nil {
			return err
		}
		return demo.Trade(ctx, stack.Client(), listings)
	})
}
