package main

import (
	"context"
	"fmt"
	"os"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/demo"
)

type demoCommand struct{ starter }

func (c demoCommand) Run(ctx context.Context) error {
	cfg, err := devstack.ConfigFromEnv(os.Stdout)
	if err != nil {
		return err
	}
	client := api.At(cfg.PortBase)
	up, err := devstack.AwaitRunning(ctx, cfg)
	if err != nil {
		return err
	}
	if !up {
		fmt.Println("No stack is running, so one is started for as long as the demo takes.")
		stack, err := c.start(ctx, cfg)
		if err != nil {
			return err
		}
		defer stack.Stop()
	}
	return demo.Walk(ctx, client, os.Stdout)
}
