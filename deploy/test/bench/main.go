// Command bench measures the hot paths beside their baselines, on a real stack with Apache Kafka and durability on.
// Its arguments name the rows to run; without any it runs them all.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

type row struct {
	name    string
	measure func(*lab) []result
}

var rows = []row{
	{"outbox-drain", outboxDrain},
	{"outbox-latency", outboxLatency},
	{"order", placeOrders},
	{"sold-out", refuseSoldOut},
	{"purchase", wholePurchase},
	{"rush", eveningRush},
	{"idle", stayIdle},
	{"close", closeStore},
	{"refunds", refundAll},
	{"search", searchStores},
	{"reports", listAndSettle},
	{"chain", readChain},
	{"month", closeMonth},
	{"growth", grow},
	{"collector", collectTicks},
	{"insights", consumeTicks},
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, names []string) (err error) {
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	defer recoverFailure(&err)
	l := newLab(ctx)
	defer l.close()

	var results []result
	for i, r := range chosen {
		fmt.Printf("[%d/%d] %s\n", i+1, len(chosen), r.name)
		results = append(results, r.measure(l)...)
		l.stopStacks()
	}
	printResults(append(results, l.memoryResults()...))
	return nil
}

func choose(names []string) (chosen []row, err error) {
	if len(names) == 0 {
		return rows, nil
	}
	known := make([]string, len(rows))
	for i, r := range rows {
		known[i] = r.name
	}
	for _, name := range names {
		at := slices.Index(known, name)
		if at < 0 {
			return nil, fmt.Errorf("no row is named %q; there are %s", name, strings.Join(known, ", "))
		}
		chosen = append(chosen, rows[at])
	}
	return chosen, nil
}
