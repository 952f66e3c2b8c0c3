// Command main-backend serves Lastcall's accounts, stores and orders.
package main

import (
	"github.com/alecthomas/kong"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/platform/messaging"
	"lastcall/platform/service"
	"lastcall/platform/web"
)

type commandLine struct {
	Serve          serveCommand          `cmd:"" help:"Serve HTTP, relay and consume events, and run the scheduled work."`
	Ready          service.Ready         `cmd:"" help:"Exit 0 if the service on this machine is ready."`
	Migrate        migrateCommand        `cmd:"" help:"Bring the database's schema up to date."`
	Doctor         doctorCommand         `cmd:"" help:"Try every setting and dependency, and say what to change before going live."`
	Recover        recoverCommand        `cmd:"" help:"Have payment-backend bring both services and PortOne back into agreement, after a restore."`
	UnknownCharges unknownChargeCommands `cmd:"" help:"Decide on a charge that no order knows."`
	Audit          auditCommand          `cmd:"" help:"Recompute the stock and money promises; exit 1 on a violation, and 2 if something could not be verified."`
	Refunds        refundCommands        `cmd:"" help:"Work through the refunds that are owed."`
	Insights       insightCommands       `cmd:"" help:"Look after the sales candles and demand counts."`
	Secrets        secretCommands        `cmd:"" help:"Make and rotate keys."`
	messaging.Commands
}

const title web.Title = "Lastcall main-backend"

var injector = service.Injector[config, *application](newApplication)

func main() {
	service.Main("main-backend", "Lastcall's accounts, stores and orders. Settings come from the environment.",
		&commandLine{}, kong.Bind(events.Topics))
}

// reader runs the subcommands that change nothing. Whoever has the service's settings is an operator.
var reader = access.AdminNamed("command-line")

func actor(operator service.Operator) access.Actor { return access.AdminNamed(operator.Name) }
