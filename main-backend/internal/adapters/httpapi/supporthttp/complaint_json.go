package supporthttp

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/page"
)

// Complaint is one as its customer and its seller see it.
type Complaint struct {
	ID           uuid.UUID         `json:"id" format:"uuid"`
	OrderID      uuid.UUID         `json:"order_id" format:"uuid"`
	OrderNumber  string            `json:"order_number"`
	StoreID      uuid.UUID         `json:"store_id" format:"uuid"`
	StoreName    string            `json:"store_name"`
	BusinessDate calendar.Date     `json:"business_date" format:"date"`
	Kind         complaint.Kind    `json:"kind" enum:"store_closed,quality,missing,other"`
	Status       complaint.Status  `json:"status" enum:"open,answered,escalated,closed" doc:"It waits for the shop, for the customer, or for an operator"`
	Outcome      complaint.Outcome `json:"outcome,omitempty" enum:"upheld,rejected,resolved" doc:"Once it is closed. An operator decides the first two"`
	Text         string            `json:"text"`
	Photos       int               `json:"photos" doc:"How many there are. Each is at photos/{number} below the complaint, from 1"`
	Answer       string            `json:"answer" doc:"The shop's. It is empty if the shop has only refunded"`
	Objection    string            `json:"objection" doc:"Why the answer did not satisfy the customer"`
	Reply        string            `json:"reply" doc:"The operator's, which the seller does not see"`
	Refunded     money.KRW         `json:"refunded" doc:"What the shop and the operators have refunded while it was open"`
	OpenedAt     time.Time         `json:"opened_at"`
	DueAt        *time.Time        `json:"due_at" doc:"When an open one goes to the operators, or an answered one closes"`
	ClosedAt     *time.Time        `json:"closed_at"`
}

func presentComplaint(c support.Case) Complaint {
	return Complaint{
		ID: c.ID, OrderID: c.Order.ID, OrderNumber: order.NumberOf(c.Order.ID).String(), StoreID: c.Order.Day.StoreID, StoreName: c.StoreName,
		BusinessDate: c.Order.Day.Date, Kind: c.Kind, Status: c.Status, Outcome: c.Outcome, Text: c.Text, Photos: len(c.Photos),
		Answer: c.Answer, Objection: c.Objection, Reply: c.Reply, Refunded: c.Refunded,
		OpenedAt: c.OpenedAt.UTC(), DueAt: convert.Instant(c.DueAt), ClosedAt: convert.Instant(c.ClosedAt),
	}
}

func answerWith(c support.Case, err error) (Complaint, error) { return presentComplaint(c), err }

// SupportComplaint is one as operators see it.
type SupportComplaint struct {
	Complaint
	CustomerID  uuid.UUID       `json:"customer_id" format:"uuid"`
	Notes       []ComplaintNote `json:"notes"`
	DecidedBy   string          `json:"decided_by,omitempty"`
	CanCloseDay bool            `json:"can_close_day" doc:"Two customers have found the store closed, and it has handed nothing over on that business day"`
}

// ComplaintNote is for operators only.
type ComplaintNote struct {
	Operator string    `json:"operator"`
	At       time.Time `json:"at"`
	Text     string    `json:"text"`
}

func presentForSupport(c support.Case) SupportComplaint {
	return SupportComplaint{
		Complaint: presentComplaint(c), CustomerID: c.Order.CustomerID, DecidedBy: c.DecidedBy, CanCloseDay: c.CanCloseDay,
		Notes: convert.Slice(c.Notes, func(note complaint.Note) ComplaintNote { return ComplaintNote(note) }),
	}
}

// ComplaintText is something that is written in a complaint.
type ComplaintText struct {
	Text string `json:"text" required:"false" doc:"Up to 2,000 characters"`
}

// ComplaintPath is embedded by the inputs of routes below a complaint.
type ComplaintPath struct {
	ComplaintID uuid.UUID `path:"complaint_id" format:"uuid"`
}

// ComplaintSearch is embedded by the inputs of lists of complaints.
type ComplaintSearch struct {
	Statuses []string `query:"status,explode" doc:"Any of open, answered, escalated and closed. With one of the first three alone, the oldest comes first"`
	page.Request
}

// PhotoChoice is embedded by the inputs of routes for a photo.
type PhotoChoice struct {
	ComplaintPath
	Number int             `path:"number"`
	Size   store.ImageSize `query:"size" enum:"large,thumbnail" default:"large"`
}

func (r *Routes) photo(ctx context.Context, scope support.Scope, in PhotoChoice) (*httpapi.ImageOutput, error) {
	content, err := r.Cases.Photo(ctx, httpapi.Actor(ctx), scope, in.ComplaintID, in.Number, in.Size)
	return &httpapi.ImageOutput{ContentType: "image/jpeg", CacheControl: "no-store", Body: content}, err
}

func (r *Routes) list(ctx context.Context, scope support.Scope, in ComplaintSearch) (page.List[support.Case], error) {
	return r.Cases.List(ctx, httpapi.Actor(ctx), scope, httpapi.CommaLists[complaint.Status](in.Statuses), in.Request)
}
