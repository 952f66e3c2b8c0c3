package main

import (
	"context"
	"fmt"
	"os"
	"text/tabwriter"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/demo"
)

type runCommand struct{ starter }

func (c runCommand) Run(ctx context.Context) error { return orCompose(ctx, c.run(ctx)) }

func (c runCommand) run(ctx context.Context) error {
	cfg, err := devstack.ConfigFromEnv(os.Stdout)
	if err != nil {
		return err
	}
	stack, err := c.start(ctx, cfg)
	if err != nil {
		return unlessInterrupted(ctx, err)
	}
	defer stack.Stop()
	listings, err := demo.Seed(ctx, stack.Client(), cfg.Home)
	if err != nil {
		return unlessInterrupted(ctx, err)
	}
	printWelcome(stack, cfg, listings)
	<-ctx.Done()
	fmt.Println("\nStopping. The data stays in", cfg.Home)
	return nil
}

// unlessInterrupted drops the error of a start that the user broke off.
func unlessInterrupted(ctx context.Context, err error) error {
	select {
	case <-ctx.Done():
		return nil
	default:
		return err
	}
}

func printWelcome(stack *devstack.Stack, cfg devstack.Config, listings []demo.Listing) {
	client := stack.Client()
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\nLastcall is running.\n\n")
	fmt.Fprintf(table, "  Buy something\t%s/\n", client.MainURL)
	fmt.Fprintf(table, "  Run a store\t%s/seller  (sign in with Google, as seller-1; seller-5 has payouts)\n", client.MainURL)
	fmt.Fprintf(table, "  Operate it\t%s  (signs you in)\n", client.Sandbox("/operator"))
	fmt.Fprintf(table, "\nA browser holds one sign-in, so use a private window to be the customer and the seller at once.\n\n")
	fmt.Fprintf(table, "  main-backend\t%s/docs\n", client.MainURL)
	fmt.Fprintf(table, "  payment-backend\t%s/docs\n", client.PaymentURL)
	fmt.Fprintf(table, "  sandbox\t%s\n", client.Sandbox("/info"))
	fmt.Fprintf(table, "  data\t%s\n", cfg.Home)
	fmt.Fprintf(table, "  logs\t%s\n", stack.LogDir())
	fmt.Fprintf(table, "\nDemo stores, open at any hour:\n\n")
	for _, listing := range listings {
		fmt.Fprintf(table, "  %s/#/stores/%s\t%s (%s)\n", client.MainURL, listing.ID, listing.Name, listing.Seller)
	}
	fmt.Fprintf(table, "\nGet a token:\n\n  curl %s -d '{\"role\":\"customer\",\"name\":\"customer-1\"}'\n", client.Sandbox("/sign-in"))
	fmt.Fprintf(table, "\nGet payment info for a store of your own:\n\n  curl -X POST %s\n", client.Sandbox("/merchants"))
	walk := "make demo"
	if cfg.Binaries != "" {
		walk = os.Args[0] + " demo"
	}
	fmt.Fprintf(table, "\nRun `%s` in another terminal for a purchase and its refunds. Ctrl-C stops everything.\n", walk)
	table.Flush()
}
