package chaos

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/install"
)

// releasedBinaries has links to the release's services, and to today's sandbox and broker.
func releasedBinaries(ctx context.Context, plan Plan) (install.Binaries, error) {
	released, linked := install.Binaries(filepath.Join(plan.Home, install.FirstRelease)), install.Binaries(filepath.Join(plan.Home, "programs"))
	if err := errors.Join(released.BuildRelease(ctx, install.FirstRelease), os.MkdirAll(string(linked), 0o700)); err != nil {
		return "", err
	}
	return linked, errors.Join(
		relink(linked, released, install.MainBackend, install.PaymentBackend), relink(linked, plan.Binaries, install.Sandbox, install.Broker))
}

func relink(from, to install.Binaries, programs ...string) error {
	var errs []error
	for _, program := range programs {
		errs = append(errs, os.RemoveAll(from.Path(program)), os.Symlink(to.Path(program), from.Path(program)))
	}
	return errors.Join(errs...)
}

// upgrade takes the steps of CHANGELOG.md, while the clients keep trying.
func (s *site) upgrade(ctx context.Context, to install.Binaries) error {
	main, payment := s.processes(string(devstack.MainBackend)), s.processes(string(devstack.PaymentBackend))
	slices.Concat(main, payment).Stop()
	if err := relink(s.plan.Binaries, to, install.MainBackend, install.PaymentBackend); err != nil {
		return err
	}
	if err := s.migrate(ctx); err != nil {
		return err
	}
	if err := payment.Start(ctx); err != nil {
		return err
	}
	return main.Start(ctx)
}

func (s *site) migrate(ctx context.Context) error {
	for _, service := range devstack.Services {
		if _, err := s.subcommand(ctx, service, "migrate"); err != nil {
			return err
		}
	}
	return nil
}
