// Command main-backend serves Lastcall's accounts, stores and orders.
package main

import (
	"context"

	"github.com/alecthomas/kong"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/platform/messaging"
	"lastcall/platform/service"
)

type commandLine struct {
	Serve    serveCommand    `cmd:"" help:"Serve HTTP, relay and consume events, and run the scheduled work."`
	Migrate  migrateCommand  `cmd:"" help:"Bring the database's schema up to date."`
	Audit    auditCommand    `cmd:"" help:"Recompute the stock and money promises; exit 1 on a violation."`
	Refunds  refundCommands  `cmd:"" help:"Work through the refunds that are owed."`
	Insights insightCommands `cmd:"" help:"Look after the sales candles and demand counts."`
	messaging.Commands
}

func main() {
	service.Main("main-backend", "Lastcall's accounts, stores and orders. Settings come from the environment.",
		&commandLine{}, kong.Bind(events.Topics))
}

// withApplication builds the service from its settings, for one subcommand.
func withApplication(work func(*application) error) error {
	cfg, err := service.Load[config]()
	if err != nil {
		return err
	}
	app, cleanUp, err := newApplication(cfg)
	if err != nil {
		return err
	}
	defer cleanUp()
	return work(app)
}

// report prints the result of a subcommand that only reads.
func report(read func(*application) (any, error)) error {
	return withApplication(func(app *application) error {
		result, err := read(app)
		if err != nil {
			return err
		}
		return service.Print(result)
	})
}

// write is report for a subcommand that belongs in the operators' log.
func write(ctx context.Context, operator service.Operator, work func(*application) (any, error)) error {
	return withApplication(func(app *application) error {
		return operator.Do(ctx, app.Operators, func() (any, error) { return work(app) })
	})
}
