package main

import (
	"context"
	"fmt"
	"os"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/demo"
)

type seedCommand struct{}

func (seedCommand) Run(ctx context.Context) error {
	cfg, err := devstack.ConfigFromEnv(os.Stdout)
	if err != nil {
		return err
	}
	client := api.At(cfg.PortBase)
	listings, err := demo.Seed(ctx, client, cfg.Home)
	for _, listing := range listings {
		fmt.Printf("%s  %s\n", client.Main("/stores/%s", listing.ID), listing.Name)
	}
	return err
}
