package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/ports"
	"lastcall/deploy/local/devstack/process"
	"lastcall/deploy/local/devstack/servers"
)

// node is one server of a pair.
type node struct {
	server  servers.Postgres
	process *process.Process
}

// pair is a PostgreSQL and its synchronous standby. A service's DATABASE_URL names both.
type pair struct {
	name             string
	primary, standby node
	// following is false from a failover until the old primary has been made a standby.
	following bool
}

func (s *site) startStandbys(ctx context.Context) error {
	if !s.plan.Redundant {
		return nil
	}
	for service, port := range map[devstack.Service]ports.Offset{devstack.MainBackend: ports.MainPostgres, devstack.PaymentBackend: ports.PaymentPostgres} {
		first, second := s.Postgres(service), s.Postgres(service)
		second.Name, second.Dir, second.Port = first.Name+"-2", first.Dir+"-2", s.bases[1].Port(port)
		p := &pair{name: first.Name, primary: node{first, s.processes(first.Name)[0]}, standby: node{second, process.New(second.Spec(), s.LogDir(), s.noteCrash)}}
		s.pairs[service] = p
		s.undo = slices.Insert(s.undo, 0, p.standby.process.Kill) // It may be the primary by then, so it outlasts the services.
		// A standby that was away must find its log again, and soon.
		if err := p.primary.set(ctx, "wal_keep_size = '2GB'", "wal_retrieve_retry_interval = '200ms'"); err != nil {
			return err
		}
		if err := p.heal(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (p *pair) target() *target {
	failOver := func(fence func(context.Context) error) func(context.Context) error {
		return func(ctx context.Context) error {
			if err := fence(ctx); err != nil {
				return err
			}
			return p.promote(ctx)
		}
	}
	kill := infallible(func() { p.primary.process.Kill() })
	killAndPromote := fault{"kill " + p.name + ", and promote its standby", failOver(kill)}
	demoteAndPromote := fault{"leave " + p.name + " running as a reader, and promote its standby", failOver(func(ctx context.Context) error {
		return p.primary.set(ctx, "default_transaction_read_only = on")
	})}
	return &target{
		heal: p.heal, cutPower: func(*rand.Rand) error { process.Group{p.primary.process, p.standby.process}.Kill(); return nil },
		faults: []fault{
			killAndPromote, killAndPromote, demoteAndPromote, demoteAndPromote, {"kill " + p.name, kill},
			{"freeze " + p.name, infallible(func() { p.primary.process.Freeze() })},
			{"kill the standby of " + p.name, infallible(func() { p.standby.process.Kill() })},
		},
	}
}

// promote lets the new primary commit alone, until it has a standby of its own.
func (p *pair) promote(ctx context.Context) error {
	p.primary, p.standby, p.following = p.standby, p.primary, false
	if err := p.primary.set(ctx, "synchronous_standby_names = ''"); err != nil {
		return err
	}
	return p.primary.await(ctx, "SELECT pg_promote()")
}

// heal returns once the standby has everything that the primary has committed.
func (p *pair) heal(ctx context.Context) error {
	if err := p.primary.process.Start(ctx); err != nil {
		return err
	}
	if !p.following {
		p.standby.process.Kill()
		if err := p.standby.server.Follow(ctx, p.primary.server.Port); err != nil {
			return err
		}
		p.following = true
	}
	if err := p.standby.process.Start(ctx); err != nil {
		return err
	}
	if err := p.primary.set(ctx, "synchronous_standby_names = '*'"); err != nil {
		return err
	}
	if err := p.primary.await(ctx, "SELECT EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')"); err != nil {
		return err
	}
	return p.primary.await(ctx, "SELECT pg_logical_emit_message(true, 'chaos', '') IS NOT NULL") // Its commit waits for the standby.
}

func (n node) set(ctx context.Context, settings ...string) error {
	conn, err := pgx.Connect(ctx, n.server.URL())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for _, setting := range settings {
		if _, err := conn.Exec(ctx, "ALTER SYSTEM SET "+setting); err != nil {
			return err
		}
	}
	_, err = conn.Exec(ctx, "SELECT pg_reload_conf()")
	return err
}

// await repeats a query until it gives true.
func (n node) await(ctx context.Context, query string) error {
	ctx, cancel := context.WithTimeout(ctx, answerDeadline)
	defer cancel()
	conn, err := pgx.Connect(ctx, n.server.URL())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for {
		var done bool
		if err := conn.QueryRow(ctx, query).Scan(&done); err != nil || done {
			return err
		}
		if err := pause(ctx, 50*time.Millisecond); err != nil {
			return fmt.Errorf("%s: %s: %w", n.server.Name, query, err)
		}
	}
}
