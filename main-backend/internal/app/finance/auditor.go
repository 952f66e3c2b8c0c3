package finance

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
)

const (
	storesPerBatch = 32
	storesAtOnce   = 8
)

// AuditGrace is how long news of a payment may be on its way before that counts as a violation.
type AuditGrace time.Duration

// Auditor checks the stock and money promises across both services and PortOne, while they run.
type Auditor struct {
	Records      financeports.AuditRecords
	Archive      orderingports.Archive
	Books        financeports.Books
	Accounts     financeports.Accounts
	Payouts      financeports.Payouts
	Transfers    financeports.Transfers
	Installation orderingports.Installation
	Alerts       financeports.OperatorAlerts
	Grace        AuditGrace
}

// Run checks the offers and payments in the scope.
func (s *Auditor) Run(ctx context.Context, actor access.Actor, scope audit.Scope) (report audit.Report, err error) {
	if err := actor.Check(access.RunAudit); err != nil {
		return report, err
	}
	for after := before(scope.StoreID); ; {
		stores, err := s.nextStores(ctx, after)
		if err == nil && scope.StoreID != uuid.Nil {
			if !slices.Contains(stores, scope.StoreID) {
				return report, store.ErrNotFound
			}
			return s.checkStore(ctx, scope.StoreID, scope.Period), ctx.Err()
		}
		if err != nil || len(stores) == 0 {
			return report, cmp.Or(ctx.Err(), err)
		}
		for _, ofStore := range checkEach(ctx, stores, func(id uuid.UUID) audit.Report { return s.checkStore(ctx, id, scope.Period) }) {
			report.Add(ofStore)
		}
		after = stores[len(stores)-1]
	}
}

// before returns an id just below the given one, or zero for zero.
func before(id uuid.UUID) uuid.UUID {
	for i, b := range slices.Backward(id[:]) {
		if b > 0 {
			id[i]--
			copy(id[i+1:], uuid.Max[i+1:])
			break
		}
	}
	return id
}

// nextStores asks both services, since a restore may have taken a store from either.
func (s *Auditor) nextStores(ctx context.Context, after uuid.UUID) ([]uuid.UUID, error) {
	ours, err := s.Records.Stores(ctx, after, storesPerBatch)
	if err != nil {
		return nil, err
	}
	theirs, err := s.Books.Stores(ctx, after, storesPerBatch)
	stores := slices.Concat(ours, theirs)
	slices.SortFunc(stores, func(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) })
	stores = slices.Compact(stores)
	return stores[:min(len(stores), storesPerBatch)], err
}

// checkEach returns the reports of the stores that it has begun before ctx ended, which are the first ones.
func checkEach(ctx context.Context, stores []uuid.UUID, check func(uuid.UUID) audit.Report) []audit.Report {
	reports := make([]audit.Report, len(stores))
	var checks errgroup.Group
	checks.SetLimit(storesAtOnce)
	begun := 0
	for ; begun < len(stores) && ctx.Err() == nil; begun++ {
		i := begun
		checks.Go(func() error {
			reports[i] = check(stores[i])
			return nil
		})
	}
	_ = checks.Wait()
	return reports[:begun]
}

// checkStore never fails: the report names the store instead, and keeps what was found until then.
func (s *Auditor) checkStore(ctx context.Context, storeID uuid.UUID, period audit.Period) audit.Report {
	check := storeCheck{Auditor: s, storeID: storeID, period: period, seen: map[string]bool{}}
	if err := fault.Contain(func() error { return check.run(ctx) }); err != nil {
		check.obstacle = audit.Failed
		if !errors.Is(ctx.Err(), context.Canceled) {
			s.Alerts.StoreNotAudited(ctx, storeID, err)
		}
	}
	if check.obstacle != "" {
		check.report.UncheckedStores = []audit.UncheckedStore{{StoreID: storeID, Reason: check.obstacle}}
	}
	return check.report
}
