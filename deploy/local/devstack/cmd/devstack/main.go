// Command devstack runs Lastcall and the servers that it needs on this machine.
package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
	Start   runCommand     `cmd:"" name:"run" help:"Build and start everything, with demo stores, until Ctrl-C."`
	Demo    demoCommand    `cmd:"" help:"Walk through a purchase and two closings with refunds, printing each request."`
	Seed    seedCommand    `cmd:"" help:"Add the demo stores to a stack that is running, such as that of Compose."`
	Exec    execCommand    `cmd:"" help:"Run a command against throw-away servers, named by TEST_* variables."`
	Servers serversCommand `cmd:"" help:"Keep throw-away servers up for this checkout's tests, until Ctrl-C."`

	FCMAccount fcmAccountCommand `cmd:"" name:"fcm-account" help:"Make the service account for the sandbox's FCM, as Compose needs it."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	cli := kong.Parse(&commands{}, kong.BindTo(ctx, (*context.Context)(nil)), kong.UsageOnError())
	err := cli.Run()
	stop()
	if failed, ok := errors.AsType[commandFailedError](err); ok {
		os.Exit(failed.exitCode())
	}
	cli.FatalIfErrorf(err)
}

// commandFailedError is the end of the user's own command, which has already said what went wrong.
type commandFailedError struct{ *exec.ExitError }

// exitCode reports a signal the way shells do.
func (e commandFailedError) exitCode() int {
	if status, ok := e.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return 128 + int(status.Signal())
	}
	return e.ExitCode()
}
