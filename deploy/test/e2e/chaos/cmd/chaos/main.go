// Command chaos makes one chaos run, and exits with 1 if it finds a violation.
package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/test/e2e/chaos"
)

const examplesPerRule = 3

type options struct {
	Seed          uint64          `default:"1" help:"Picks the faults and the buyers' choices."`
	Scenario      chaos.Scenario  `default:"trade" enum:"trade,upgrade,restore" help:"trade, upgrade or restore."`
	Orders        int             `default:"10000" help:"Paid orders to reach."`
	Faults        int             `default:"100" help:"Faults during the trade."`
	Nights        int             `default:"3" help:"Nights during the trade."`
	Weeks         int             `default:"4" help:"Weeks of statements and payouts after it."`
	FaultsPerWeek int             `default:"6"`
	Patience      time.Duration   `default:"3m" help:"How long the healed system may take to finish its work."`
	Broker        devstack.Broker `default:"apache" help:"apache, which in a trade has three nodes and brings the standbys, or kfake."`
}

func main() {
	cli := kong.Parse(&options{})
	cli.FatalIfErrorf(cli.Run())
}

func (o *options) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	binaries, err := install.BuildForLoad(ctx)
	if err != nil {
		return err
	}
	home, err := os.MkdirTemp(string(binaries), "chaos-")
	if err != nil {
		return err
	}
	fmt.Printf("Seed %d: %d paid orders and %d faults, on %s\n", o.Seed, o.Orders, o.Faults, o.Broker)
	whole := o.Scenario == chaos.Trade
	report, err := chaos.Run(ctx, chaos.Plan{
		Scenario: o.Scenario, Nights: o.Nights, Redundant: whole && o.Broker == devstack.ApacheKafka, PowerCuts: whole, Upkeep: whole,
		Seed: o.Seed, Orders: o.Orders, Faults: o.Faults, Weeks: o.Weeks, FaultsPerWeek: o.FaultsPerWeek, Patience: o.Patience,
		Home: home, Broker: o.Broker, Binaries: binaries, Progress: os.Stdout,
	})
	if err == nil {
		err = o.print(report)
	}
	if err != nil {
		return fmt.Errorf("%w\nThe logs and data are in %s", err, home)
	}
	return os.RemoveAll(home)
}

func (o *options) print(report chaos.Report) error {
	c := report.Counts
	fmt.Printf("\nSeed %d: %d faults, and %d requests repeated after getting no answer\n", o.Seed, c.Faults, c.RepeatedRequests)
	fmt.Printf("%d orders, %d paid, %d collected, %d closings, %d refunds\n", c.Orders, c.Paid, c.Collected, c.Closings, c.Refunds)
	fmt.Printf("%d complaints, %d ignored, %d refunds that the marketplace bears, %d by hand, %d recalls\n", c.Complaints, c.Ignored, c.Covered, c.RefundsByHand, c.Recalls)
	fmt.Printf("%d turns on waiting lists, %d no-shows, %d charges left to an operator\n", c.Turns, c.NoShows, c.Named)
	fmt.Printf("%d withdrawals of customers, and %d of sellers\n", c.Withdrawals, c.SellerWithdrawals)
	fmt.Printf("%d won charged, %d won refunded\n", c.WonCharged, c.WonRefunded)
	fmt.Printf("%d shops, %d of them on both accounts; %d statements, %d bills paid\n", c.Shops, c.ShopsOnBoth, c.Statements, c.BillsPaid)
	fmt.Printf("%d transfers, %d failed, %d payouts by hand\n", c.Transfers, c.FailedPayouts, c.PaidByHand)
	fmt.Printf("%d won in fees, %d won paid out\n", c.WonInFees, c.WonPaidOut)
	byRule := map[string][]string{}
	for _, violation := range report.Violations {
		byRule[violation.Rule] = append(byRule[violation.Rule], violation.Detail)
	}
	for _, rule := range slices.Sorted(maps.Keys(byRule)) {
		details := byRule[rule]
		fmt.Printf("%s: %d\n", rule, len(details))
		for _, detail := range details[:min(len(details), examplesPerRule)] {
			fmt.Println("   ", detail)
		}
	}
	if len(report.Violations) > 0 {
		return fmt.Errorf("%d violations", len(report.Violations))
	}
	fmt.Println("No violation")
	return nil
}
