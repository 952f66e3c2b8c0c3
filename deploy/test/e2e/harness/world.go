package harness

import (
	"context"
	"crypto/rand"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/ports"
)

// World is one test's view of a stack. Its methods, and those of its shops and customers, fail the test on any
// surprise. To see a refusal, call the api.Client that each of them embeds.
type World struct {
	// Client has no token.
	api.Client
	Operator api.Client
	Info     api.Info

	t       *testing.T
	ctx     context.Context
	stack   *stack
	logs    logMark
	witness *witness
	answers *answerChecker

	mu    sync.Mutex
	shops []*Shop
	// storeIDs also has the shops that were forgotten.
	storeIDs         []string
	marketplace      []api.Merchant
	expectedCritical []string
	excused          map[string]bool
}

// Shared makes the test parallel and puts it on the stack that most tests share. There it must touch only
// its own shops and customers.
func Shared(t *testing.T) *World {
	t.Helper()
	t.Parallel()
	s, err := stacks.shared()
	require.NoError(t, err)
	w := newWorld(t, s)
	t.Cleanup(func() { w.verify(w.ownShops()...) })
	return w
}

func newWorld(t *testing.T, s *stack) *World {
	w := &World{
		Client: s.Client(), Operator: s.operator(), Info: s.info,
		t: t, stack: s, logs: markLogs(s.LogDir()), excused: map[string]bool{},
		ctx: context.WithoutCancel(t.Context()), // The checks run after the test's own context has ended.
	}
	w.witness = newWitness(w.ctx, w.Operator)
	described := Must(documents())(t)
	w.answers = &answerChecker{seen: map[string]int{}, documents: map[string]*document{
		w.MainURL: described[devstack.MainBackend], w.PaymentURL: described[devstack.PaymentBackend],
	}}
	w.Trace = func(e api.Exchange) {
		w.witness.see(e)
		w.answers.see(e)
	}
	w.Operator.Trace = w.Trace
	t.Cleanup(func() { assert.NoError(t, w.answers.err()) })
	return w
}

// Time is business time.
func (w *World) Time() time.Time {
	w.t.Helper()
	return Must(w.Now(w.ctx))(w.t)
}

// BooksOf is what the gateway has really charged and refunded for an order.
func (w *World) BooksOf(order api.Order) api.Books {
	w.t.Helper()
	return Must(w.Books(w.ctx, order.PaymentID))(w.t)
}

// Stranger is a person whom the stack has not seen.
func Stranger(role api.Role) api.Person {
	return api.Person{Role: role, Name: string(role) + "-" + rand.Text()}
}

// Seller signs in a new seller, who has no store.
func (w *World) Seller() api.Client {
	w.t.Helper()
	return w.As(Must(w.SignIn(w.ctx, Stranger(api.Seller)))(w.t).AccessToken)
}

// Ports has the addresses of single replicas, S3 and SMTP.
func (w *World) Ports() ports.Base { return w.stack.cfg.PortBase }

// URLOf is a service's address.
func (w *World) URLOf(service devstack.Service) string {
	if service == devstack.MainBackend {
		return w.MainURL
	}
	return w.PaymentURL
}
