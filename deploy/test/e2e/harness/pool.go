package harness

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"lastcall/deploy/local/devstack/install"
)

// maxIsolated is how many tests have a stack to themselves at one time.
const maxIsolated = 2

// pool starts stacks when they are first needed, and lends isolated ones out again, which saves their start-up.
type pool struct {
	dir      string
	binaries install.Binaries
	loans    chan struct{}
	shared   func() (*stack, error)

	mu          sync.Mutex
	sharedStack *stack
	idle        []*stack
	errs        []error
}

func newPool(dir string, binaries install.Binaries) *pool {
	p := &pool{dir: dir, binaries: binaries, loans: make(chan struct{}, maxIsolated)}
	p.shared = sync.OnceValues(func() (s *stack, err error) {
		p.sharedStack, err = startStack(dir, binaries, 1)
		return p.sharedStack, err
	})
	return p
}

func (p *pool) borrow(replicas int) (*stack, error) {
	p.loans <- struct{}{}
	if s := p.takeIdle(replicas); s != nil {
		return s, nil
	}
	s, err := startStack(p.dir, p.binaries, replicas)
	if err != nil {
		<-p.loans
	}
	return s, err
}

func (p *pool) takeIdle(replicas int) *stack {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.IndexFunc(p.idle, func(s *stack) bool { return s.cfg.Replicas == replicas })
	if i < 0 {
		return nil
	}
	s := p.idle[i]
	p.idle = slices.Delete(p.idle, i, i+1)
	return s
}

func (p *pool) giveBack(s *stack, reusable bool) {
	defer func() { <-p.loans }()
	if !reusable {
		p.retire(s)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, s)
}

func (p *pool) retire(s *stack) {
	err := s.close()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.errs = append(p.errs, err)
}

// close audits the shared stack as a whole, which no test could do while others were busy on it.
func (p *pool) close() error {
	var auditErr error
	if p.sharedStack != nil {
		report, err := p.sharedStack.operator().Audit(context.Background())
		if auditErr = err; len(report.Violations)+len(report.UnverifiedPayments) > 0 {
			auditErr = fmt.Errorf("the shared stack's last audit found %+v", report)
		}
		p.idle = append(p.idle, p.sharedStack)
	}
	var closing sync.WaitGroup
	for _, s := range p.idle {
		closing.Go(func() { p.retire(s) })
	}
	closing.Wait()
	return errors.Join(append(p.errs, auditErr)...)
}
