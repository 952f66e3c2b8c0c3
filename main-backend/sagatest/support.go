package sagatest

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/supportports"
	"lastcall/platform/batch"
	"lastcall/platform/page"
)

// afterSale is the use cases for complaints and recalls.
type afterSale struct {
	complaints *support.Complaints
	desk       *support.Desk
	incidents  *ordering.Incidents
}

func newAfterSale(m *memory, updater *ordering.Updater, history *ordering.History) afterSale {
	stored := storedComplaint{memory: m}
	updater.Subscribers = append(updater.Subscribers, &support.RefundWatcher{Complaints: stored, Parties: stored})
	cases := &support.Updater{Orders: updater, Complaints: stored, Parties: stored}
	closures := &support.Closures{History: history, Clock: updater.Clock, Complaints: stored}
	reader := &support.Reader{Guard: &catalog.Guard{Stores: stores{}}, Closures: closures, Complaints: stored}
	return afterSale{
		complaints: &support.Complaints{Updater: cases, Reader: reader, Closures: closures, History: history, Clock: updater.Clock, Complaints: stored},
		desk:       &support.Desk{Updater: cases, Reader: reader},
		incidents:  &ordering.Incidents{Updater: updater, History: history, Days: updater.Days, Ledger: updater.Ledger},
	}
}

// Recall writes what the catalog does, and leaves the order alone.
func (s *Service) Recall() {
	if day, offer := &s.memory.storeDay, &s.memory.offer; !day.Recalled(offer.ProductID) {
		day.Day, offer.Quantity, s.memory.newIncident = day.WithRecall(store.Recall{ProductID: offer.ProductID}), offer.Held+offer.Sold, true
		offer.Reserved = 0
	}
}

// RefundAmount is the seller's or an operator's. Only an operator's can be covered.
func (s *Service) RefundAmount(ctx context.Context, amount int64, namesLine, bySeller, covered bool) error {
	request := s.refund(0)
	if request.Amount, request.Covered = money.KRW(amount), covered; namesLine {
		request.ProductID = s.memory.offer.ProductID
	}
	if bySeller {
		return errorOf(s.fulfilment.Refund(ctx, s.seller(), s.memory.storeDay.StoreID, s.Order().ID, request))
	}
	return errorOf(s.support.Refund(ctx, operator, s.Order().PaymentID, request, false))
}

func (s *Service) Complain(ctx context.Context, kind string) error {
	return errorOf(s.complaints.Open(ctx, s.customer(), s.Order().ID, complaint.Kind(kind), "", support.Once{}))
}

// AnswerComplaint and the methods below act on the latest one.
func (s *Service) AnswerComplaint(ctx context.Context) error {
	return errorOf(s.complaints.Answer(ctx, s.seller(), s.memory.storeDay.StoreID, s.memory.complaint.ID, "Sorry"))
}

func (s *Service) EscalateComplaint(ctx context.Context) error {
	return errorOf(s.complaints.Object(ctx, s.customer(), s.Order().ID, s.memory.complaint.ID, ""))
}

// DecideComplaint refunds the amount, unless that is zero.
func (s *Service) DecideComplaint(ctx context.Context, outcome string, amount int64, covered bool) error {
	decision := complaint.Decision{Outcome: complaint.Outcome(outcome), Reply: "Decided", Covered: covered}
	if amount > 0 {
		decision.Refund = &order.RefundTerms{Amount: money.KRW(amount)}
	}
	return errorOf(s.desk.Decide(ctx, operator, s.memory.complaint.ID, decision, support.Once{}))
}

// storedComplaint has only the order's latest.
type storedComplaint struct{ *memory }

func (s storedComplaint) Save(_ context.Context, state complaint.State) error {
	s.complaint = state
	return nil
}

func (s storedComplaint) Get(context.Context, uuid.UUID) (complaint.State, error) {
	if s.complaint.ID == uuid.Nil {
		return s.complaint, complaint.ErrNotFound
	}
	return s.complaint, nil
}

func (s storedComplaint) OpenOf(ctx context.Context, orderID uuid.UUID) (complaint.State, error) {
	return s.Get(ctx, orderID)
}

// StoreClosedOn has none, since one customer's word closes no day.
func (storedComplaint) StoreClosedOn(context.Context, store.DayID) ([]complaint.State, error) {
	return nil, nil
}

func (s storedComplaint) List(ctx context.Context, _ supportports.ComplaintFilter, _ page.Request) (page.List[supportports.NamedComplaint], error) {
	state, err := s.Get(ctx, uuid.Nil)
	return page.List[supportports.NamedComplaint]{Items: []supportports.NamedComplaint{{State: state}}}, err
}

func (s storedComplaint) Due(_ context.Context, now time.Time) batch.Backlog[uuid.UUID] {
	if due := s.complaint.DueAt; due.IsZero() || due.After(now) {
		return fixture.Backlog[uuid.UUID]()
	}
	return fixture.Backlog(s.complaint.ID)
}

func (storedComplaint) ComplaintMoved(context.Context, complaint.State, order.State, uuid.UUID, time.Time) error {
	return nil
}

func (d days) WithNewIncidents(context.Context) batch.Backlog[store.Day] {
	if !d.newIncident {
		return fixture.Backlog[store.Day]()
	}
	return fixture.Backlog(d.storeDay.Day)
}

func (d days) NoteFollowedUp(context.Context, store.Day) error {
	d.newIncident = false
	return nil
}

func (l salesLedger) SoldOn(context.Context, store.Day) batch.Backlog[uuid.UUID] {
	if !l.order.BecameSale() {
		return fixture.Backlog[uuid.UUID]()
	}
	return fixture.Backlog(l.order.ID)
}
