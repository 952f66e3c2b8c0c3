package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"syscall"
	"time"

	"lastcall/deploy/local/devstack"
)

// commandPatience is how long an interrupted command may take to end.
const commandPatience = 10 * time.Second

type execCommand struct {
	brokerChoice
	Command []string `arg:"" help:"The command and its arguments, after --."`
}

func (c *execCommand) Run(ctx context.Context) error {
	return devstack.WithTestServers(ctx, c.Broker, os.Stderr, func(settings devstack.Settings) error {
		cmd := exec.CommandContext(ctx, c.Command[0], c.Command[1:]...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
		cmd.Env = append(os.Environ(), settings.List()...)
		cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
		cmd.WaitDelay = commandPatience
		err := cmd.Run()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			return commandFailedError{exit}
		}
		return err
	})
}
