package chaos

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"lastcall/deploy/local/devstack"
)

// rotateKeys makes the three rolling restarts of docs/deployment.md. The old public key stays, since the clients' tokens outlast the run.
func (s *site) rotateKeys(ctx context.Context, a *asker, say func(string, ...any)) error {
	printed, err := s.subcommand(ctx, devstack.MainBackend, "secrets", "new-token-key", "next")
	if err != nil {
		return err
	}
	old, next := devstack.ParseSettings(s.Command(ctx, devstack.MainBackend).Env), devstack.ParseSettings(strings.Fields(printed))
	next["INTERNAL_TOKENS"], next["ENCRYPTION_KEYS"] = rand.Text()+rand.Text(), devstack.NewEncryptionKey("next")
	for round, generations := range [][]devstack.Settings{{old, next}, {next, old}, {next}} {
		keys := devstack.UsingKeys(generations...)
		keys["TOKEN_PUBLIC_KEYS"] = next["TOKEN_PUBLIC_KEYS"] + "," + old["TOKEN_PUBLIC_KEYS"]
		say("rotating the keys: restart %d of 3", round+1)
		s.Override(keys)
		if err := s.restartReplicas(ctx); err != nil {
			return err
		}
		if round == 1 {
			if err := s.reencrypt(ctx, a); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *site) restartReplicas(ctx context.Context) error {
	for _, service := range devstack.Services {
		for _, replica := range s.processes(string(service)) {
			replica.Stop()
			if err := replica.Start(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *site) reencrypt(ctx context.Context, a *asker) error {
	for _, service := range devstack.Services {
		err := a.insist(ctx, func(ctx context.Context) error {
			printed, err := s.subcommand(ctx, service, "secrets", "reencrypt")
			if err == nil && !strings.Contains(printed, `"reencrypted": 0`) {
				return errors.New("some secrets still had the old key")
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
