package supportports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/batch"
	"lastcall/platform/page"
)

// Complaints keeps the complaints. Changes to one are serialised by its order's lock.
type Complaints interface {
	Save(ctx context.Context, state complaint.State) error
	Get(ctx context.Context, id uuid.UUID) (complaint.State, error)
	// OpenOf returns the order's complaint that is not closed.
	OpenOf(ctx context.Context, orderID uuid.UUID) (complaint.State, error)
	// StoreClosedOn returns the day's complaints of that kind.
	StoreClosedOn(ctx context.Context, day store.DayID) ([]complaint.State, error)
	// List returns the newest first, unless the filter has only one status that is not closed: a queue has the oldest first.
	List(ctx context.Context, filter ComplaintFilter, request page.Request) (page.List[NamedComplaint], error)
	Due(ctx context.Context, now time.Time) batch.Backlog[uuid.UUID]
}

// ComplaintFilter selects complaints by each field that is not zero.
type ComplaintFilter struct {
	ID, OrderID, CustomerID, StoreID uuid.UUID
	Statuses                         []complaint.Status
}

// NamedComplaint has its store's name.
type NamedComplaint struct {
	complaint.State
	StoreName string
}

// Parties tells the customer and the seller of a complaint's new status, in the context's transaction.
type Parties interface {
	ComplaintMoved(ctx context.Context, state complaint.State, about order.State, sellerID uuid.UUID, now time.Time) error
}
