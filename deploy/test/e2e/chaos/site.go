package chaos

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/ports"
	"lastcall/deploy/local/devstack/process"
	"lastcall/deploy/test/e2e/link"
)

// longerThanARun is in business time, which the nights and the weeks move on by months.
const longerThanARun = "8760h"

// settings bring deadlines within the run. Nothing is announced or requested again, since that would hide a lost event.
var settings = devstack.Settings{
	"ACCESS_TOKEN_LIFETIME":      "2h",
	"HOLD_DURATION":              "5s",
	"CHECKOUT_HOLD_DURATION":     "8s",
	"TURN_DURATION":              "1h",
	"CART_POLL_INTERVAL":         "3s",
	"RECONCILE_INTERVAL":         "15s",
	"RECONCILE_OVERLAP":          "30s",
	"BREAKER_COOLDOWN":           "1s",
	"KAFKA_SESSION_TIMEOUT":      "4s",
	"REFUND_LEASE":               "3s",
	"REFUND_MAX_BACKOFF":         "4s",
	"REANNOUNCE_AFTER":           longerThanARun,
	"REFUND_REQUEST_AGAIN_AFTER": longerThanARun,
}

// The routes.
const (
	toMainDatabase    = "main-backend to its database"
	toPaymentDatabase = "payment-backend to its database"
	toPaymentBackend  = "main-backend to payment-backend"
	toMainBackend     = "payment-backend to main-backend"
	toPortOne         = "payment-backend to PortOne"
	toRedis           = "the services to Redis"
	toKafka           = "the services to Kafka"
)

// route is the way from some clients to a server, or to each server of a cluster.
type route struct {
	name  string
	links []*link.Link
}

// site is a stack whose services reach each other and their servers through links that can be cut.
type site struct {
	*devstack.Stack
	plan Plan
	// bases are blocks of ports: the stack's, and then one for each node of Kafka. The first of those also has the standbys.
	bases  []ports.Base
	routes []route
	// brokers and pairs are empty unless the plan is Redundant.
	brokers process.Group
	pairs   map[devstack.Service]*pair
	// firstKey encrypts for both services, so that one setting can replace it in both.
	firstKey string
	// firstBackup is when the older backup was begun.
	firstBackup time.Time
	undo        []func()

	mu      sync.Mutex
	crashed []Violation
}

func openSite(ctx context.Context, plan Plan) (*site, error) {
	s := &site{plan: plan, pairs: map[devstack.Service]*pair{}, firstKey: devstack.NewEncryptionKey("first")}
	for _, step := range []func(context.Context) error{s.reservePorts, s.openRoutes, s.startBrokers, s.startStack, s.startStandbys} {
		if err := step(ctx); err != nil {
			s.close()
			return nil, err
		}
	}
	return s, nil
}

func (s *site) reservePorts(ctx context.Context) error {
	for range 1 + 3*oneIf(s.plan.Redundant) {
		base, release, err := ports.Reserve(ctx)
		if err != nil {
			return err
		}
		s.bases, s.undo = append(s.bases, base), append(s.undo, release)
	}
	return nil
}

func (s *site) openRoutes(ctx context.Context) error {
	for _, way := range []struct {
		name    string
		to      ports.Offset
		servers int
	}{
		{toMainDatabase, ports.MainPostgres, 2}, {toPaymentDatabase, ports.PaymentPostgres, 2},
		{toPaymentBackend, ports.PaymentBackend, 1}, {toMainBackend, ports.MainBackend, 1},
		{toPortOne, ports.Sandbox, 1}, {toRedis, ports.Redis, 1}, {toKafka, ports.Kafka, 1},
	} {
		r, bases := route{name: way.name}, s.bases[:min(way.servers, len(s.bases))]
		if way.to == ports.Kafka && s.plan.Redundant {
			bases = s.bases[1:]
		}
		for _, base := range bases {
			l, err := link.Open(ctx, base.Addr(way.to))
			if err != nil {
				return err
			}
			r.links, s.undo = append(r.links, l), append(s.undo, l.Close)
		}
		s.routes = append(s.routes, r)
	}
	return nil
}

func (s *site) links(name string) []*link.Link {
	return s.routes[slices.IndexFunc(s.routes, func(r route) bool { return r.name == name })].links
}

func (s *site) addresses(name string) (all []string) {
	for _, l := range s.links(name) {
		all = append(all, l.Addr().String())
	}
	return all
}

func (s *site) startStack(ctx context.Context) (err error) {
	via := func(name string) string { return strings.Join(s.addresses(name), ",") }
	database := func(name string) string { return "postgres://postgres@" + via(name) + "/lastcall?sslmode=disable" }
	cfg := devstack.Config{
		Home: s.plan.Home, PortBase: s.bases[0], Replicas: 2, Broker: s.plan.Broker, Binaries: s.plan.Binaries,
		Settings: settings, AdvertisedKafkaPort: s.links(toKafka)[0].Addr().Port, Progress: io.Discard, OnCrash: s.noteCrash,
		ServiceSettings: map[devstack.Service]devstack.Settings{
			devstack.MainBackend: {
				"DATABASE_URL": database(toMainDatabase), "REDIS_URL": "redis://" + via(toRedis), "ENCRYPTION_KEYS": s.firstKey,
				"PAYMENT_BACKEND_URL": "http://" + via(toPaymentBackend),
			},
			devstack.PaymentBackend: {
				"DATABASE_URL": database(toPaymentDatabase), "REDIS_URL": "redis://" + via(toRedis), "ENCRYPTION_KEYS": s.firstKey,
				"MAIN_BACKEND_URL": "http://" + via(toMainBackend), "PORTONE_API_URL": "http://" + via(toPortOne),
			},
		},
	}
	if s.plan.Redundant {
		cfg.KafkaBrokers = s.addresses(toKafka)
	}
	if s.Stack, err = devstack.Start(ctx, cfg); err == nil {
		s.undo = append(s.undo, s.Stop)
	}
	return err
}

// processes takes the names that every stack with two replicas has.
func (s *site) processes(name string) process.Group {
	group, _ := s.Processes(name)
	return group
}

// subcommand returns what it has printed.
func (s *site) subcommand(ctx context.Context, service devstack.Service, args ...string) (string, error) {
	printed, err := s.Command(ctx, service, args...).Output()
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		err = fmt.Errorf("%s %s: %w: %s", service, args[0], err, exit.Stderr)
	}
	return string(printed), err
}

func (s *site) close() {
	for _, undo := range slices.Backward(s.undo) {
		undo()
	}
}

func (s *site) noteCrash(crash error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.crashed = append(s.crashed, Violation{Rule: "crash", Detail: crash.Error()})
}

func (s *site) crashes() []Violation {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.crashed
}
