package payments

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

const (
	recoveriesAtOnce = 8
	storesPerBatch   = 200
)

var errChargeNotAtPortOne = errors.New("the order has a charge that none of the store's PortOne accounts has: save the account that took it")

// Recovery brings the orders, the payments and PortOne back into agreement after a backup has been restored.
type Recovery struct {
	Tx        ports.Transactor
	Updater   *Updater
	Lookup    *merchants.Lookup
	Listings  *Books
	Books     ports.Books
	Payments  ports.Payments
	Merchants ports.Merchants
	Orders    ports.OrderRecords
	Payouts   ports.PayoutRecovery
	Clock     ports.Clock
}

// RecoveryReport is what a recovery did.
type RecoveryReport struct {
	Checked int
	// Repaired are the payments and transfers for which either service has learnt something.
	Repaired []string
	// Unknown are the charges that no order knows, and that wait for an operator.
	Unknown    []payment.State
	Unresolved []Trouble
	// Unlisted are the stores whose secret PortOne rejects, as it does in the end for every store that has stopped trading.
	Unlisted []uuid.UUID
}

// Trouble is a store or a payment that could not be dealt with.
type Trouble struct {
	Subject string
	Cause   string
}

type recoveryRun struct {
	*Recovery

	mu sync.Mutex
	// suspects has a store for each payment that PortOne listed.
	suspects map[string]uuid.UUID
	report   RecoveryReport
}

// Recover goes through every payment that either service or PortOne has seen change since the typed moment. It can be repeated.
func (s *Recovery) Recover(ctx context.Context, since string) (RecoveryReport, error) {
	changes, err := s.Orders.ChangedSince(ctx, since)
	if err != nil {
		return RecoveryReport{}, err
	}
	recorded, err := s.Books.ChangedOrUnfinished(ctx, changes.Since.Add(s.Clock.Real().Sub(s.Clock.Now())))
	if err != nil {
		return RecoveryReport{}, err
	}
	r := recoveryRun{Recovery: s, suspects: map[string]uuid.UUID{}}
	for _, id := range slices.Concat(changes.PaymentIDs, recorded) {
		r.suspects[id] = uuid.Nil
	}
	if err := r.addListed(ctx, changes); err != nil {
		return RecoveryReport{}, err
	}
	r.report.Checked = len(r.suspects)
	each(ctx, slices.Collect(maps.Keys(r.suspects)), func(id string) { r.note("payment "+id, func() error { return r.recover(ctx, id) }) })

	r.note("payouts", func() error {
		transfers, err := s.Payouts.Recover(ctx, changes.Since)
		r.report.Repaired = append(r.report.Repaired, transfers...)
		return err
	})

	slices.Sort(r.report.Repaired)
	slices.SortFunc(r.report.Unlisted, func(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) })
	r.report.Unlisted = slices.Compact(r.report.Unlisted)
	slices.SortFunc(r.report.Unknown, func(a, b payment.State) int { return strings.Compare(a.ID, b.ID) })
	slices.SortFunc(r.report.Unresolved, func(a, b Trouble) int { return strings.Compare(a.Subject, b.Subject) })
	return r.report, ctx.Err()
}

func (r *recoveryRun) addListed(ctx context.Context, changes ports.OrderChanges) error {
	for after := uuid.Nil; ; {
		stores, err := r.Books.Stores(ctx, after, storesPerBatch)
		if err != nil || len(stores) == 0 {
			return err
		}
		each(ctx, stores, func(store uuid.UUID) {
			r.note("store "+store.String(), func() error { return r.addListedOf(ctx, store, changes.Since, changes.Mark) })
		})
		after = stores[len(stores)-1]
	}
}

func (r *recoveryRun) addListedOf(ctx context.Context, store uuid.UUID, since time.Time, mark string) (obstacle error) {
	for cursor := (Cursor{}); ; {
		page, err := r.Listings.Listed(ctx, store, Period{From: since}, mark, cursor)
		r.mu.Lock()
		if page.Obstacle == CredentialsRejected {
			r.report.Unlisted = append(r.report.Unlisted, store)
		} else if page.Obstacle != "" {
			obstacle = errors.New("PortOne gives no listing")
		}
		for _, entry := range page.Entries {
			r.suspects[entry.Record.ID] = store
		}
		r.mu.Unlock()
		if cursor = page.Next; err != nil || cursor == (Cursor{}) {
			return cmp.Or(err, obstacle)
		}
	}
}

func (r *recoveryRun) recover(ctx context.Context, id string) error {
	before, err := r.Payments.Get(ctx, id)
	if err != nil && fault.KindOf(err) != fault.KindNotFound {
		return err
	}
	var after payment.State
	order, err := r.Orders.ByPayment(ctx, id)
	orderAfter := order
	if fault.KindOf(err) == fault.KindNotFound {
		after, err = r.disown(ctx, before, r.suspects[id], id, func(*payment.Payment) error { return nil })
	} else if err == nil {
		after, orderAfter, err = r.agree(ctx, before, order)
	}
	// Secrets are erased only when no payment needs them, and nobody is left to save new ones.
	if err != nil && !errors.Is(err, merchants.ErrErased) {
		return err
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	if after.AwaitsVerdict() {
		r.report.Unknown = append(r.report.Unknown, after)
	} else if moneyOf(before) != moneyOf(after) || !reflect.DeepEqual(order, orderAfter) {
		r.report.Repaired = append(r.report.Repaired, id)
	}
	return nil
}

func moneyOf(s payment.State) [4]money.KRW {
	return [4]money.KRW{s.Charge.Amount, s.Refund.Total, s.Refund.Refunded, s.Refund.SettledOutside}
}

// agree makes the record if it is lost, takes the order and PortOne into it, and gives the result to the order.
// Without PortOne the two services still learn from each other, or a new secret would send what has been paid by hand.
func (s *Recovery) agree(ctx context.Context, record payment.State, order payment.Order) (payment.State, payment.Order, error) {
	account, seen, unasked := s.ask(ctx, record, order.StoreID, order.PaymentID)
	if unasked == nil && record.ID == "" && order.Charged > seen.Charged {
		unasked = errChargeNotAtPortOne
	}
	if unasked != nil && !record.Charged() {
		return record, order, unasked
	}
	state, err := s.change(ctx, payment.New(order.Hold, order.CustomerID, account, seen.ChangedAt), func(p *payment.Payment) error {
		p.Recover(order, seen, s.now())
		return nil
	})
	if err != nil || !state.Charged() {
		return state, order, err
	}
	if order, err = s.Orders.Recover(ctx, state); err != nil {
		return state, order, err
	}
	state, err = s.Updater.Update(ctx, state.ID, func(p *payment.Payment) error {
		p.Acknowledge(order.Status)
		p.AcknowledgeNews(state.News.Sequence)
		return nil
	})
	return state, order, cmp.Or(err, unasked)
}

func (r *recoveryRun) note(subject string, work func() error) {
	if err := fault.Contain(work); err != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.report.Unresolved = append(r.report.Unresolved, Trouble{Subject: subject, Cause: err.Error()})
	}
}

func each[T any](ctx context.Context, items []T, work func(T)) {
	var workers errgroup.Group
	workers.SetLimit(recoveriesAtOnce)
	for _, item := range items {
		workers.Go(func() error {
			if ctx.Err() == nil {
				work(item)
			}
			return nil
		})
	}
	_ = workers.Wait()
}
