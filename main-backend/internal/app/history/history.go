// Package history makes one collection of the live orders in PostgreSQL and the ended ones in MongoDB.
//
// An order is copied before it is deleted, and its copy stays when it is brought back. So a reader that asks
// PostgreSQL first and MongoDB second finds every order, whatever moves in between.
package history

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

const archiveBatch = 200

// Delay is how long after its end an order is moved.
type Delay time.Duration

// Service finds and moves orders.
type Service struct {
	Clock      ports.Clock
	Orders     ports.Orders
	History    ports.History
	Archivable ports.Archivable
	Delay      Delay
}

// Found is an order, wherever it is.
type Found struct {
	order.State
	Archived bool
}

// Find returns an order by its id.
func (s *Service) Find(ctx context.Context, id uuid.UUID) (Found, error) {
	state, err := s.Orders.Get(ctx, id)
	if !errors.Is(err, order.ErrNotFound) {
		return Found{State: state}, err
	}
	state, err = s.History.Get(ctx, id)
	return Found{State: state, Archived: true}, err
}

// FindByPayment returns an order by its payment's id.
func (s *Service) FindByPayment(ctx context.Context, paymentID string) (Found, error) {
	state, err := s.Orders.GetByPaymentID(ctx, paymentID)
	if !errors.Is(err, order.ErrNotFound) {
		return Found{State: state}, err
	}
	states, err := s.History.ByPaymentIDs(ctx, []string{paymentID})
	if err != nil || len(states) == 0 {
		return Found{}, cmp.Or(err, error(order.ErrNotFound))
	}
	return Found{State: states[0], Archived: true}, nil
}

// BringBack makes sure that an order which is about to change is in PostgreSQL.
func (s *Service) BringBack(ctx context.Context, found Found) (order.Ref, error) {
	if !found.Archived {
		return found.Ref, nil
	}
	return found.Ref, s.Archivable.BringBack(ctx, found.State, s.Clock.Now())
}

// Listing is a page of orders, newest first.
type Listing struct {
	page.List[order.State]
	// HistoryUnavailable says that ended orders may be missing from it.
	HistoryUnavailable bool
}

// List returns a page of the orders that match, from both places.
func (s *Service) List(ctx context.Context, filter ports.OrderFilter, request page.Request) (Listing, error) {
	var bad fault.Fields
	filter.Statuses = text.Choices(&bad, "status", filter.Statuses, order.Statuses)
	before, err := page.After[ports.OrderKey](request)
	if err = cmp.Or(bad.Err(), err); err != nil {
		return Listing{}, err
	}
	states, err := s.Orders.List(ctx, filter, before, request.Limit+1)
	if err != nil {
		return Listing{}, err
	}
	var listing Listing
	if mayBeArchived(filter) {
		archived, err := s.History.List(ctx, filter, before, request.Limit+1)
		if listing.HistoryUnavailable = fault.KindOf(err) == fault.KindUnavailable; err != nil && !listing.HistoryUnavailable {
			return Listing{}, err
		}
		states = merge(states, archived)
	}
	listing.List, err = page.Cut(request, states, func(state order.State) ports.OrderKey {
		return ports.OrderKey{PlacedAt: state.PlacedAt, ID: state.ID}
	})
	return listing, err
}

func mayBeArchived(filter ports.OrderFilter) bool {
	ended := func(status order.Status) bool { return !status.Open() }
	return (len(filter.Statuses) == 0 || slices.ContainsFunc(filter.Statuses, ended)) &&
		(len(filter.RefundStatuses) == 0 || slices.Contains(filter.RefundStatuses, order.RefundCompleted))
}

// merge keeps the live version of an order that is in both lists.
func merge(live, archived []order.State) []order.State {
	states := slices.Concat(live, archived)
	slices.SortStableFunc(states, func(a, b order.State) int {
		return cmp.Or(b.PlacedAt.Compare(a.PlacedAt), bytes.Compare(b.ID[:], a.ID[:]))
	})
	return slices.CompactFunc(states, func(a, b order.State) bool { return a.ID == b.ID })
}

// Archive moves the orders that are due. If it stops between the copy and the delete, the next pass does both again.
func (s *Service) Archive(ctx context.Context) error {
	cutOff := s.Clock.Now().Add(-time.Duration(s.Delay))
	for batch := (ports.Batch{Limit: archiveBatch}); ; {
		states, err := s.Archivable.Due(ctx, cutOff, batch)
		if err != nil || len(states) == 0 {
			return err
		}
		if err := s.History.Copy(ctx, states); err != nil {
			return err
		}
		if err := s.Archivable.Remove(ctx, states, cutOff); err != nil {
			return err
		}
		batch.After = states[len(states)-1].ID
	}
}
