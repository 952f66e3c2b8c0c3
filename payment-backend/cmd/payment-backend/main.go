// Command payment-backend takes Lastcall's payments and makes its refunds, through PortOne.
package main

import (
	"github.com/alecthomas/kong"

	"lastcall/payment-backend/internal/adapters/events"
	"lastcall/platform/messaging"
	"lastcall/platform/service"
	"lastcall/platform/web"
)

type commandLine struct {
	Serve              serveCommand        `cmd:"" help:"Serve HTTP, relay and consume events, send refunds and run the scheduled work."`
	Ready              service.Ready       `cmd:"" help:"Exit 0 if the service on this machine is ready."`
	Migrate            migrateCommand      `cmd:"" help:"Bring the database's schema up to date."`
	Doctor             doctorCommand       `cmd:"" help:"Try every setting and dependency, and say what to change before going live."`
	Recover            recoverCommand      `cmd:"" help:"After a restore, bring both services and PortOne back into agreement. main-backend must be serving."`
	Audit              auditCommand        `cmd:"" help:"Have main-backend recompute the stock and money promises; exit 1 on a violation, and 2 if something could not be verified."`
	Refunds            refundCommands      `cmd:"" help:"Work through the refunds that are owed."`
	UnconfirmedCharges unconfirmedCommands `cmd:"" help:"Work through the charges that PortOne cannot be asked about."`
	Secrets            secretCommands      `cmd:"" help:"Manage the stores' encrypted secrets."`
	messaging.Commands
}

const title web.Title = "Lastcall payment-backend"

var injector = service.Injector[config, *application](newApplication)

func main() {
	service.Main("payment-backend", "Lastcall's payments and refunds. Settings come from the environment.",
		&commandLine{}, kong.Bind(events.Topics))
}
