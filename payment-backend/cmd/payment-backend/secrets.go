package main

import (
	"context"

	"lastcall/platform/service"
)

type secretCommands struct {
	Reencrypt reencryptSecrets `cmd:"" help:"Encrypt every secret under the first of ENCRYPTION_KEYS, so that the others can be dropped."`
}

type reencryptSecrets struct {
	service.Operator
}

type reencrypted struct {
	Accounts int `json:"reencrypted"`
}

func (c reencryptSecrets) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		count, err := app.Merchants.Reencrypt(ctx)
		if err != nil {
			return nil, err
		}
		more, err := app.Banking.Reencrypt(ctx)
		return reencrypted{count + more}, err
	})
}
