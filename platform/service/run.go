package service

import (
	"context"
	"encoding/json"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
	"golang.org/x/sync/errgroup"
)

// Main runs the subcommand that the arguments choose from cli, and exits non-zero if it fails.
// A command's Run method may take a context.Context, which ends on SIGINT or SIGTERM.
func Main(name, description string, cli any, options ...kong.Option) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	command := kong.Parse(cli, append(options,
		kong.Name(name),
		kong.Description(description),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)...)
	err := command.Run()
	stop()
	command.FatalIfErrorf(err)
}

// Run runs the parts of a service until ctx ends or one of them fails, and waits for them all.
func Run(ctx context.Context, parts ...func(context.Context) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, part := range parts {
		group.Go(func() error { return part(ctx) })
	}
	return group.Wait()
}

// Print writes a subcommand's result to standard output.
func Print(result any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}
