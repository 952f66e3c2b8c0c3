package service

import (
	"context"
	"os"
	"strings"

	"lastcall/platform/oplog"
)

// Operator is embedded by subcommands that write. It names who is recorded as having done it.
type Operator struct {
	Name string `name:"operator" env:"USER" default:"command-line" help:"Who is recorded as having done it."`
}

// Do runs a subcommand's write, records it in the operators' log, and prints its result.
func (o Operator) Do(ctx context.Context, log *oplog.Log, write func() (any, error)) error {
	return o.Record(ctx, log, func() error { return printResult(write()) })
}

// Record is Do for a write that prints by itself.
func (o Operator) Record(ctx context.Context, log *oplog.Log, write func() error) error {
	return log.Record(ctx, oplog.OperatorAction{Operator: o.Name, Action: strings.Join(os.Args[1:], " ")}, write)
}

// Injector builds a service's application from its settings, once for each subcommand.
type Injector[Settings interface{ Validate() error }, App interface{ OperatorLog() *oplog.Log }] func(Settings) (App, func(), error)

// Use runs work with the application, and then closes what that has opened.
func (build Injector[Settings, App]) Use(work func(App) error) error {
	cfg, err := Load[Settings]()
	if err != nil {
		return err
	}
	app, cleanUp, err := build(cfg)
	if err != nil {
		return err
	}
	defer cleanUp()
	return work(app)
}

// Read prints the result of a subcommand that changes nothing.
func (build Injector[Settings, App]) Read(read func(App) (any, error)) error {
	return build.Use(func(app App) error { return printResult(read(app)) })
}

// Write is Read for a subcommand that belongs in the operators' log.
func (build Injector[Settings, App]) Write(ctx context.Context, operator Operator, write func(App) (any, error)) error {
	return build.Use(func(app App) error {
		return operator.Do(ctx, app.OperatorLog(), func() (any, error) { return write(app) })
	})
}

func printResult(result any, err error) error {
	if err != nil {
		return err
	}
	return Print(result)
}
