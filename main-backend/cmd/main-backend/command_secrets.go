package main

import (
	"context"
	"fmt"

	"lastcall/platform/accesstoken"
	"lastcall/platform/service"
)

type secretCommands struct {
	Reencrypt   reencryptSecrets `cmd:"" help:"Encrypt the login providers' tokens under the first of ENCRYPTION_KEYS, so that the others can be dropped."`
	NewTokenKey newTokenKey      `cmd:"" help:"Print a new pair of keys for access tokens. Needs no settings."`
}

type reencryptSecrets struct {
	service.Operator
}

type reencrypted struct {
	Tokens int `json:"reencrypted"`
}

func (c reencryptSecrets) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		count, err := app.Unlinks.Reencrypt(ctx)
		return reencrypted{count}, err
	})
}

type newTokenKey struct {
	ID string `arg:"" help:"A name that no key in use has, such as today's date."`
}

func (c newTokenKey) Run() error {
	signing, public, err := accesstoken.NewKeyPair(c.ID)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("TOKEN_SIGNING_KEY=%s\nTOKEN_PUBLIC_KEYS=%s\n", signing, public)
	return err
}
