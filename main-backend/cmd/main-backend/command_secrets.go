package main

import (
	"context"
	"errors"
	"fmt"

	"lastcall/main-backend/internal/adapters/pushers"
	"lastcall/platform/accesstoken"
	"lastcall/platform/service"
)

type secretCommands struct {
	Reencrypt   reencryptSecrets `cmd:"" help:"Encrypt every stored secret under the first of ENCRYPTION_KEYS, so that the others can be dropped."`
	NewTokenKey newTokenKey      `cmd:"" help:"Print a new pair of keys for access tokens. Needs no settings."`
	NewPushKey  newPushKey       `cmd:"" help:"Print a new key for Web Push. Needs no settings."`
}

type reencryptSecrets struct {
	service.Operator
}

type reencrypted struct {
	Tokens int `json:"reencrypted"`
}

func (c reencryptSecrets) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		tokens, err := app.Unlinks.Reencrypt(ctx)
		keys, failed := app.Blocks.Reencrypt(ctx)
		secrets, unsealed := app.Secrets.Reencrypt(ctx)
		records, unopened := app.Records.Reencrypt(ctx)
		addresses, unread := app.Devices.Reencrypt(ctx)
		return reencrypted{tokens + keys + secrets + records + addresses}, errors.Join(err, failed, unsealed, unopened, unread)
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

type newPushKey struct{}

func (newPushKey) Run() error {
	key, err := pushers.NewKey()
	if err != nil {
		return err
	}
	_, err = fmt.Printf("WEB_PUSH_KEY=%s\n", key)
	return err
}
