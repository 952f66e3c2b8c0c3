package chaos

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/process"
)

// lostDatabases has both, main-backend's or payment-backend's, by the seed.
func (s *site) lostDatabases() []devstack.Service {
	return [][]devstack.Service{{devstack.PaymentBackend}, devstack.Services, {devstack.MainBackend}}[s.plan.Seed%3]
}

func (s *site) dumpFile(service devstack.Service) string {
	return filepath.Join(s.plan.Home, string(service)+".dump")
}

func (s *site) backUp(ctx context.Context, service devstack.Service) error {
	server := s.Postgres(service)
	s.firstBackup = cmp.Or(s.firstBackup, time.Now())
	return process.Run(exec.CommandContext(ctx, filepath.Join(server.Bin, "pg_dump"), "--format=custom", "--file", s.dumpFile(service), server.URL()))
}

// restore takes the steps of docs/deployment.md.
func (s *site) restore(ctx context.Context) error {
	main, payment := s.processes(string(devstack.MainBackend)), s.processes(string(devstack.PaymentBackend))
	slices.Concat(main, payment).Kill()
	for _, service := range s.lostDatabases() {
		server := s.Postgres(service)
		err := process.Run(exec.CommandContext(ctx, filepath.Join(server.Bin, "pg_restore"), "--exit-on-error", "--clean", "--create",
			"--dbname", strings.Replace(server.URL(), "/lastcall", "/postgres", 1), s.dumpFile(service)))
		if err != nil {
			return err
		}
	}
	if err := s.migrate(ctx); err != nil {
		return err
	}
	if err := main.Start(ctx); err != nil {
		return err
	}
	const leavesWorkToPeople = 2
	_, err := s.subcommand(ctx, devstack.PaymentBackend, "recover", "--since", s.firstBackup.Format(time.RFC3339))
	if exit, ended := errors.AsType[*exec.ExitError](err); err != nil && (!ended || exit.ExitCode() != leavesWorkToPeople) {
		return err
	}
	return payment.Start(ctx)
}

// passToNextPayouts gives a week that the restore has lost every chance to be paid again. One new sale shows when the Monday's work is done.
func (m *market) passToNextPayouts(ctx context.Context) error {
	if err := m.passToOpenShops(ctx, m.lastNoon.Add(day/2)); err != nil {
		return err
	}
	seller := m.shops[onTheMarketplaces]
	if err := m.newJourney(mondayNumbers, seller).buyAndCollect(ctx); err != nil {
		return err
	}
	monday := mondayAfter(m.lastNoon.Add(statementDelay + day/2))
	if err := m.passToNoonAfter(ctx, monday); err != nil {
		return err
	}
	return m.awaitShops(ctx, "its statement and its transfer", func(ctx context.Context, s *shop) (bool, error) {
		statements, err := s.seller.Statements(ctx, s.id)
		issued := s != seller || len(statements) > 0 && statements[0].To == monday.Add(-day).Format(time.DateOnly)
		return issued && !slices.ContainsFunc(statements, isUnsent), err
	})
}

// judgeRestore makes one reading.
func (m *market) judgeRestore(ctx context.Context) (Report, error) {
	final, err := m.readMoney(ctx)
	if err != nil {
		return Report{}, err
	}
	if final.transfers, err = m.sandbox.Transfers(ctx); err != nil {
		return Report{}, err
	}
	audit, err := m.operator.Audit(ctx)
	if err != nil {
		return Report{}, err
	}
	named := map[string]bool{}
	for _, charge := range audit.UnknownCharges {
		named[charge.PaymentID] = true
	}
	report := Report{Counts: count(m.told(), final), Violations: checkRestore(m.told(), final, named)}
	report.Counts.Named = len(named)
	return report, m.doPeoplesPart(ctx, final)
}

// checkRestore requires that each charge is a sale, is refunded or is named by the audit, and that nothing is paid twice.
func checkRestore(told testimony, final outcome, named map[string]bool) []Violation {
	c, orderLost := checker{told: told, final: final}, map[string]bool{}
	for _, t := range told.tales {
		const story = "order %s is %q with refund %+v; the gateway has %+v"
		order, books := final.orders[t.placed.ID], final.books[t.placed.PaymentID]
		facts := []any{t.placed.ID, order.Status, order.Refund, books}
		orderLost[t.placed.PaymentID] = order.ID == ""
		isSale := sold(order.Status) && books.Charged == order.Total
		c.require(!sold(order.Status) || isSale, "sale_without_charge", story, facts...)
		c.require(isSale || books.Refunded == books.Charged || named[books.PaymentID], "charge_forgotten", story, facts...)
		_, closed := told.closings[t.on(t.placed.StoreID)]
		wholeWasDue := t.cancelled || closed || t.placed.BusinessDate < told.today && len(t.handOvers) == 0
		c.require(!isSale || wholeWasDue || books.Refunded <= t.money.Due(t.charged), "refunded_too_much", story, facts...)
		c.require(order.ID == "" || order.Refund.Refunded == books.Refunded, "refund_shown_wrongly", story, facts...)
	}
	// An event that was under way for an order that is lost has nowhere else to go.
	c.final.deadLetters = slices.DeleteFunc(final.deadLetters, func(letter api.DeadLetter) bool { return orderLost[letter.Key] })
	c.checkMessages()
	paid := map[dated]bool{}
	for _, transfer := range final.transfers {
		week := dated{transfer.PartnerID, transfer.Date}
		c.require(!paid[week], "not_transferred_once", "%+v", transfer)
		paid[week] = true
	}
	return c.found
}
