package schedule

import (
	"slices"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/ports"
)

// shares divides the workers among the stores. One store may have them all while no other waits. A refund that is with
// PortOne cannot be called back, so a store that comes later gets its share at once, on spare workers.
type shares struct {
	workers, busy int
	running       ports.Quotas
	// lastServed is where the circle of waiting stores goes on.
	lastServed uuid.UUID
}

func newShares(workers int) *shares { return &shares{workers: workers, running: ports.Quotas{}} }

// most includes the spare workers.
func (s *shares) most() int { return 2 * s.workers }

// wanted is how many waiting stores grant needs to see. While no store has a second worker, only the free workers can be given out.
func (s *shares) wanted() int {
	if s.busy == len(s.running) {
		return max(0, s.workers-s.busy)
	}
	return s.most()
}

func (s *shares) start(store uuid.UUID) {
	s.running[store]++
	s.busy++
}

func (s *shares) finish(store uuid.UUID) {
	s.busy--
	if s.running[store]--; s.running[store] == 0 {
		delete(s.running, store)
	}
}

// grant hands out workers one at a time, each to the waiting store that has the fewest.
func (s *shares) grant(waiting []uuid.UUID) (quotas ports.Quotas, granted int) {
	if len(waiting) == 0 {
		return nil, 0
	}
	stores := len(s.running)
	for _, store := range waiting {
		if s.running[store] == 0 {
			stores++
		}
	}
	fair, aboveFair := max(1, s.workers/stores), 0
	for _, count := range s.running {
		aboveFair += max(0, count-fair)
	}

	quotas = ports.Quotas{}
	has := func(store uuid.UUID) int { return s.running[store] + quotas[store] }
	for ; ; granted++ {
		store := slices.MinFunc(waiting, func(a, b uuid.UUID) int { return has(a) - has(b) })
		limit := s.workers
		if has(store) < fair {
			limit = min(s.most(), s.workers+aboveFair)
		}
		if s.busy+granted >= limit {
			return quotas, granted
		}
		quotas[store]++
		s.lastServed = store
	}
}
