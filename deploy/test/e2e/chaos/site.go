package chaos

import (
	"context"
	"io"
	"sync"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/ports"
	"lastcall/deploy/local/devstack/servers"
	"lastcall/deploy/test/e2e/link"
)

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
	"REANNOUNCE_AFTER":           "24h",
	"REFUND_REQUEST_AGAIN_AFTER": "24h",
}

// routes each go through a link. Their order is part of what a seed draws.
var routes = []struct {
	name string
	to   ports.Offset
}{
	{"main-backend to its database", ports.MainPostgres},
	{"payment-backend to its database", ports.PaymentPostgres},
	{"main-backend to payment-backend", ports.PaymentBackend},
	{"payment-backend to main-backend", ports.MainBackend},
	{"payment-backend to PortOne", ports.Sandbox},
	{"the services to Redis", ports.Redis},
	{"the services to Kafka", ports.Kafka},
}

// site is a stack whose services reach each other and their servers through links that can be cut.
type site struct {
	*devstack.Stack
	links        map[ports.Offset]*link.Link
	releasePorts func()

	mu      sync.Mutex
	crashed []Violation
}

func openSite(ctx context.Context, plan Plan) (*site, error) {
	base, release, err := ports.Reserve(ctx)
	if err != nil {
		return nil, err
	}
	s := &site{links: map[ports.Offset]*link.Link{}, releasePorts: release}
	for _, r := range routes {
		l, err := link.Open(ctx, base.Addr(r.to))
		if err != nil {
			s.close()
			return nil, err
		}
		s.links[r.to] = l
	}
	via := func(to ports.Offset) int { return s.links[to].Addr().Port }
	url := func(to ports.Offset) string { return "http://" + s.links[to].Addr().String() }
	redis := servers.Redis{Port: via(ports.Redis)}.URL()

	s.Stack, err = devstack.Start(ctx, devstack.Config{
		Home: plan.Home, PortBase: base, Replicas: 2, Broker: plan.Broker, Binaries: plan.Binaries,
		Settings: settings, AdvertisedKafkaPort: via(ports.Kafka), Progress: io.Discard, OnCrash: s.noteCrash,
		ServiceSettings: map[devstack.Service]devstack.Settings{
			devstack.MainBackend: {
				"DATABASE_URL": servers.Postgres{Port: via(ports.MainPostgres)}.URL(), "REDIS_URL": redis,
				"PAYMENT_BACKEND_URL": url(ports.PaymentBackend),
			},
			devstack.PaymentBackend: {
				"DATABASE_URL": servers.Postgres{Port: via(ports.PaymentPostgres)}.URL(), "REDIS_URL": redis,
				"MAIN_BACKEND_URL": url(ports.MainBackend), "PORTONE_API_URL": url(ports.Sandbox),
			},
		},
	})
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *site) close() {
	if s.Stack != nil {
		s.Stop()
	}
	for _, l := range s.links {
		l.Close()
	}
	s.releasePorts()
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
