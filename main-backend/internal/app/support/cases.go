package support

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/supportports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

// Case is a complaint with what its reader may see of it.
type Case struct {
	supportports.NamedComplaint
	// CanCloseDay is for operators.
	CanCloseDay bool
}

// Scope is whose complaints are asked for: a customer names the order, a seller the store, and an operator anything or nothing.
type Scope struct {
	OrderID, StoreID, CustomerID uuid.UUID
}

// Reader finds the complaints that an actor may see.
type Reader struct {
	Guard      *catalog.Guard
	Closures   *Closures
	Complaints supportports.Complaints
}

func (r *Reader) list(ctx context.Context, actor access.Actor, filter supportports.ComplaintFilter, request page.Request) (page.List[Case], error) {
	var err error
	switch actor.Role {
	case access.Customer:
		filter.CustomerID = actor.AccountID
	case access.Seller, access.APIKey:
		err = r.Guard.Check(ctx, actor, access.AnswerComplaints, filter.StoreID)
	default:
		err = actor.Check(access.DecideComplaints)
	}
	if err != nil {
		return page.List[Case]{}, err
	}
	found, err := r.Complaints.List(ctx, filter, request)
	closable := map[store.DayID]bool{}
	return page.Map(found, func(named supportports.NamedComplaint) Case {
		shown, day := Case{NamedComplaint: named}, named.Order.Day
		switch {
		case actor.Role.Has(access.WorkAtStores):
			shown.Notes, shown.DecidedBy, shown.Reply = nil, "", ""
		case actor.Role == access.Customer:
			shown.Notes, shown.DecidedBy = nil, ""
		case named.Kind == complaint.StoreClosed && named.Status != complaint.Closed:
			if _, known := closable[day]; !known {
				reports, _ := r.Closures.reports(ctx, day) // Closing the day asks again.
				closable[day] = len(reports) > 0
			}
			shown.CanCloseDay = closable[day]
		}
		return shown
	}), err
}

func (r *Reader) one(ctx context.Context, actor access.Actor, scope Scope, id uuid.UUID) (Case, error) {
	found, err := r.list(ctx, actor, supportports.ComplaintFilter{ID: id, OrderID: scope.OrderID, StoreID: scope.StoreID}, page.Request{Limit: 1})
	if err != nil || len(found.Items) == 0 || found.Items[0].ID != id {
		return Case{}, cmp.Or(err, error(complaint.ErrNotFound))
	}
	return found.Items[0], nil
}

// Cases shows complaints.
type Cases struct {
	Reader  *Reader
	History *ordering.History
	Files   catalogports.ImageFiles
}

// List returns those of the scope that have any of the statuses. With neither a scope nor a status, it is the operators' queue.
func (s *Cases) List(ctx context.Context, actor access.Actor, scope Scope, statuses []complaint.Status, request page.Request) (page.List[Case], error) {
	var bad fault.Fields
	filter := supportports.ComplaintFilter{
		OrderID: scope.OrderID, StoreID: scope.StoreID, CustomerID: scope.CustomerID, Statuses: text.Choices(&bad, "status", statuses, complaint.Statuses),
	}
	if err := bad.Err(); err != nil {
		return page.List[Case]{}, err
	}
	if scope == (Scope{}) && len(statuses) == 0 {
		filter.Statuses = []complaint.Status{complaint.Escalated}
	}
	list, err := s.Reader.list(ctx, actor, filter, request)
	if err == nil && len(list.Items) == 0 && actor.Role == access.Customer {
		_, err = s.History.FindOwn(ctx, actor, scope.OrderID)
	}
	return list, err
}

// Get returns one.
func (s *Cases) Get(ctx context.Context, actor access.Actor, scope Scope, id uuid.UUID) (Case, error) {
	return s.Reader.one(ctx, actor, scope, id)
}

// Photo returns a JPEG. A complaint's photos are numbered from 1.
func (s *Cases) Photo(ctx context.Context, actor access.Actor, scope Scope, id uuid.UUID, number int, size store.ImageSize) ([]byte, error) {
	found, err := s.Reader.one(ctx, actor, scope, id)
	if err != nil || number < 1 || number > len(found.Photos) {
		return nil, cmp.Or(err, error(store.ErrImageNotFound))
	}
	return s.Files.Get(ctx, found.Photos[number-1], size)
}
