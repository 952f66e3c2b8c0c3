package chaos

import (
	"context"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/ports"
	"lastcall/deploy/local/devstack/process"
	"lastcall/deploy/test/e2e/link"
)

// target is something that suffers one fault at a time.
type target struct {
	faults []fault
	heal   func(context.Context) error
}

type fault struct {
	name    string
	inflict func(context.Context) error
}

// targets has the processes, the links and, three times over to give it a fair share, the gateway.
func (s *site) targets() (all []*target) {
	all = s.processTargets(
		"main-backend-1", "main-backend-2", "payment-backend-1", "payment-backend-2", "main-postgres", "payment-postgres", "redis", "mongodb", "kafka")
	for _, r := range routes {
		all = append(all, linkTarget(r.name, s.links[r.to]))
	}
	gateway := gatewayTarget(s.Client())
	return append(all, gateway, gateway, gateway)
}

// payoutTargets has what a statement and its transfer go through.
func (s *site) payoutTargets() []*target {
	all := s.processTargets("main-backend-1", "main-backend-2", "payment-backend-1", "payment-backend-2", "main-postgres")
	for _, r := range routes {
		if r.to == ports.MainPostgres || r.to == ports.PaymentBackend || r.to == ports.Sandbox {
			all = append(all, linkTarget(r.name, s.links[r.to]))
		}
	}
	return all
}

func (s *site) processTargets(names ...string) (all []*target) {
	for _, name := range names {
		group, _ := s.Processes(name) // Every stack with two replicas has these.
		all = append(all, processTarget(name, group))
	}
	return all
}

func processTarget(name string, group process.Group) *target {
	kill := fault{"kill " + name, infallible(group.Kill)}
	return &target{heal: group.Start, faults: []fault{kill, kill, {"freeze " + name, infallible(group.Freeze)}}}
}

func linkTarget(name string, l *link.Link) *target {
	cut := func(how link.Damage) func(context.Context) error { return infallible(func() { l.Cut(how) }) }
	return &target{heal: infallible(l.Repair), faults: []fault{
		{"refuse connections from " + name, cut(link.Refusing)},
		{"lose all traffic from " + name, cut(link.Silent)},
		{"lose the answers to calls from " + name, cut(link.Deaf)},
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
