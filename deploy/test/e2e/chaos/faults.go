package chaos

import (
	"context"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/process"
	"lastcall/deploy/test/e2e/link"
)

// target is something that suffers one fault at a time.
type target struct {
	faults []fault
	heal   func(context.Context) error
	// includes are other targets that its faults hit, and that suffer no fault of their own meanwhile.
	includes []*target
	busy     sync.Mutex

	// cutPower is for processes. hasTail says that it also damages their files.
	cutPower func(*rand.Rand) error
	hasTail  bool
}

type fault struct {
	name    string
	inflict func(context.Context) error
}

// targets has the processes, the links and, three times over to give it a fair share, the gateway. Their order is part of what a seed draws.
func (s *site) targets() []*target {
	processes := append(s.replicaTargets(), s.databaseTarget(devstack.MainBackend), s.databaseTarget(devstack.PaymentBackend),
		losingTails(processTarget("redis", s.processes("redis")), filepath.Join(s.Redis().Dir, "appendonlydir", "*.incr.aof")),
		processTarget("mongodb", s.processes("mongodb")))
	for _, broker := range s.brokers {
		processes = append(processes, processTarget(broker.Name(), process.Group{broker}))
	}
	if !s.plan.Redundant {
		processes = append(processes, processTarget("kafka", s.processes("kafka")))
	}
	all := slices.Clone(processes)
	for _, r := range s.routes {
		all = append(all, r.target())
	}
	gateway := gatewayTarget(s.Client())
	if all = append(all, gateway, gateway, gateway); s.plan.PowerCuts {
		all = append(all, powerTarget(processes, rand.New(rand.NewPCG(s.plan.Seed, 1))))
	}
	return all
}

// payoutTargets has what a statement and its transfer go through.
func (s *site) payoutTargets() []*target {
	all := append(s.replicaTargets(), s.databaseTarget(devstack.MainBackend))
	for _, r := range s.routes {
		if r.name == toMainDatabase || r.name == toPaymentBackend || r.name == toPortOne {
			all = append(all, r.target())
		}
	}
	return all
}

func (s *site) replicaTargets() (all []*target) {
	for _, service := range devstack.Services {
		for i, replica := range s.processes(string(service)) {
			t := processTarget(replica.Name(), process.Group{replica})
			if service == devstack.MainBackend {
				t = losingTails(t, filepath.Join(s.TickLogDir(i+1), "sales", "*.log"))
			}
			all = append(all, t)
		}
	}
	return all
}

func (s *site) databaseTarget(service devstack.Service) *target {
	if s.plan.Redundant {
		return s.pairs[service].target()
	}
	name := s.Postgres(service).Name
	return processTarget(name, s.processes(name))
}

func processTarget(name string, group process.Group) *target {
	kill := fault{"kill " + name, infallible(group.Kill)}
	return &target{
		heal: group.Start, faults: []fault{kill, kill, {"freeze " + name, infallible(group.Freeze)}},
		cutPower: func(*rand.Rand) error { group.Kill(); return nil },
	}
}

func (r route) target() *target {
	each := func(act func(*link.Link)) func(context.Context) error {
		return infallible(func() {
			for _, l := range r.links {
				act(l)
			}
		})
	}
	cut := func(how link.Damage) func(context.Context) error { return each(func(l *link.Link) { l.Cut(how) }) }
	return &target{heal: each((*link.Link).Repair), faults: []fault{
		{"refuse connections from " + r.name, cut(link.Refusing)},
		{"lose all traffic from " + r.name, cut(link.Silent)},
		{"lose the answers to calls from " + r.name, cut(link.Deaf)},
	}}
}

func gatewayTarget(sandbox api.Client) *target {
	set := func(faults api.Faults) func(context.Context) error {
		return func(ctx context.Context) error { return sandbox.SetFaults(ctx, faults) }
	}
	const many = 1000
	return &target{heal: set(api.Faults{}), faults: []fault{
		{"PortOne is down", set(api.Faults{Down: true})},
		{"PortOne limits the rate", set(api.Faults{RateLimited: true})},
		{"PortOne is slow", set(api.Faults{LatencyMS: 700, RefundLatencyMS: 4000})},
		{"PortOne shows an unknown status", set(api.Faults{UnknownStatus: true})},
		{"PortOne loses refunds' replies and forgets their keys", set(api.Faults{LoseRefundReplies: many, ExpireIdempotencyKeys: true})},
		{"PortOne defers refunds", set(api.Faults{DeferRefunds: many})},
		{"PortOne refuses and fails refunds", set(api.Faults{RefuseRefunds: 3, ProviderErrors: 6, FailRefunds: many})},
		{"PortOne loses webhooks", set(api.Faults{LoseWebhooks: true})},
		{"PortOne repeats and delays webhooks", set(api.Faults{RepeatWebhooks: 2, WebhookDelayMS: 1500})},
	}}
}

func infallible(act func()) func(context.Context) error {
	return func(context.Context) error {
		act()
		return nil
	}
}
