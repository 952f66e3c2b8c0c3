package main

import (
	"errors"
	"io/fs"
	"os"

	"lastcall/deploy/local/devstack"
)

type fcmAccountCommand struct {
	File string `arg:"" help:"Where to write it. One that is there stays, since a running sandbox knows only that one."`
}

func (c fcmAccountCommand) Run() error {
	if _, err := os.Stat(c.File); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	cfg, err := devstack.ConfigFromEnv(os.Stdout)
	if err != nil {
		return err
	}
	return devstack.WriteFCMAccount(c.File, cfg.PortBase)
}
