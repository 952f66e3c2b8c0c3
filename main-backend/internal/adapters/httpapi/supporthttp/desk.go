package supporthttp

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/orderinghttp"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

// deskRoutes keep their bodies out of the operators' log. The complaint has them, and is erased with its customer.
func (r *Routes) deskRoutes(g web.Group) {
	const one = " /complaints/{complaint_id}"
	web.JSON(g, web.Route{ID: "listComplaints", Pattern: "GET /complaints", StrictQuery: true,
		Summary: "List complaints; without a filter, those that wait for an operator, oldest first"}, r.listComplaints)
	web.JSON(g, web.Route{ID: "getComplaint", Pattern: "GET" + one, Summary: "Get a complaint"}, r.getComplaint)
	web.Custom(g, web.Route{ID: "getComplaintPhoto", Pattern: "GET" + one + "/photos/{number}", Produces: "image/jpeg", Summary: "Get a photo"}, r.getPhoto)
	web.JSON(g, web.Route{ID: "noteComplaint", Pattern: "POST" + one + "/notes", SecretBody: true, Summary: "Add a note that only operators see"}, r.addNote)
	web.JSON(g, web.Route{ID: "decideComplaint", Pattern: "POST" + one + "/decision", SecretBody: true, Summary: "Close a complaint, with or without a refund"}, r.decide)
	web.JSON(g, web.Route{ID: "closeComplaintsDay", Pattern: "POST" + one + "/close-day", SecretBody: true,
		Summary: "Close the store's business day and refund everyone, its no-shows too"}, r.closeDay)
}

type listComplaintsInput struct {
	OrderID    uuid.UUID `query:"order_id" format:"uuid"`
	StoreID    uuid.UUID `query:"store_id" format:"uuid"`
	CustomerID uuid.UUID `query:"customer_id" format:"uuid"`
	ComplaintSearch
}

func (r *Routes) listComplaints(ctx context.Context, in *listComplaintsInput) (page.List[SupportComplaint], error) {
	list, err := r.list(ctx, support.Scope{OrderID: in.OrderID, StoreID: in.StoreID, CustomerID: in.CustomerID}, in.ComplaintSearch)
	return page.Map(list, presentForSupport), err
}

func (r *Routes) getComplaint(ctx context.Context, in *ComplaintPath) (SupportComplaint, error) {
	found, err := r.Cases.Get(ctx, httpapi.Actor(ctx), support.Scope{}, in.ComplaintID)
	return presentForSupport(found), err
}

func (r *Routes) getPhoto(ctx context.Context, in *PhotoChoice) (*httpapi.ImageOutput, error) {
	return r.photo(ctx, support.Scope{}, *in)
}

type noteInput struct {
	ComplaintPath
	httpapi.Idempotent
	Body ComplaintText
}

func (r *Routes) addNote(ctx context.Context, in *noteInput) (SupportComplaint, error) {
	noted, err := r.Desk.AddNote(ctx, httpapi.Actor(ctx), in.ComplaintID, in.Body.Text, support.Once{Key: in.Key, Body: in.Body})
	return presentForSupport(noted), err
}

// ComplaintReply is for the customer.
type ComplaintReply struct {
	Reply string `json:"reply" doc:"Up to 2,000 characters"`
}

// ComplaintDecision closes a complaint. Upholding store_closed always refunds the whole order, which is then no no-show.
type ComplaintDecision struct {
	Outcome complaint.Outcome `json:"outcome" example:"upheld" doc:"upheld or rejected"`
	ComplaintReply
	Note   string                    `json:"note,omitempty" doc:"Only operators see it"`
	Refund *orderinghttp.RefundScope `json:"refund,omitempty" doc:"If left out, nothing is refunded. {} is all that remains"`
	orderinghttp.Bearer
}

type decideInput struct {
	ComplaintPath
	httpapi.Idempotent
	Body ComplaintDecision
}

func (r *Routes) decide(ctx context.Context, in *decideInput) (SupportComplaint, error) {
	decision := complaint.Decision{Outcome: in.Body.Outcome, Reply: in.Body.Reply, Note: in.Body.Note, Covered: in.Body.Covered()}
	if in.Body.Refund != nil {
		decision.Refund = new(in.Body.Refund.Terms())
	}
	decided, err := r.Desk.Decide(ctx, httpapi.Actor(ctx), in.ComplaintID, decision, support.Once{Key: in.Key, Body: in.Body})
	return presentForSupport(decided), err
}

type closeDayInput struct {
	ComplaintPath
	Body ComplaintReply
}

func (r *Routes) closeDay(ctx context.Context, in *closeDayInput) (SupportComplaint, error) {
	upheld, err := r.Desk.CloseDay(ctx, httpapi.Actor(ctx), in.ComplaintID, in.Body.Reply)
	return presentForSupport(upheld), err
}
