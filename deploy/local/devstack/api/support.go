package api

import (
	"context"
	"fmt"
	"net/http"

	"lastcall/deploy/local/devstack/api/mainapi"
)

type (
	Operator         = mainapi.Operator
	Complaint        = mainapi.Complaint
	SupportComplaint = mainapi.SupportComplaint
	Decision         = mainapi.ComplaintDecision
	RefundScope      = mainapi.RefundScope
	SupportRefund    = mainapi.SupportRefund
	Rating           = mainapi.Rating
	SearchResults    = mainapi.SearchResults
)

// Ops makes the address of an operators' route on main-backend.
func (c Client) Ops(path string, args ...any) string {
	return c.MainURL + "/api/ops" + fmt.Sprintf(path, args...)
}

func (c Client) Complain(ctx context.Context, orderID, kind, text string) (Complaint, error) {
	return generated[Complaint](ctx, c, http.StatusCreated)(mainapi.NewOpenComplaintRequest(c.MainURL, orderID, nil, mainapi.NewComplaint{Kind: kind, Text: text}))
}

// Complaints lists those of the customer's order, newest first.
func (c Client) Complaints(ctx context.Context, orderID string) ([]Complaint, error) {
	return pages[Complaint](ctx, c)(mainapi.NewListOwnComplaintsRequest(c.MainURL, orderID, nil))
}

func (c Client) Escalate(ctx context.Context, complaint Complaint, text string) (Complaint, error) {
	return ok[Complaint](ctx, c)(mainapi.NewEscalateComplaintRequest(c.MainURL, complaint.OrderID, complaint.ID, mainapi.ComplaintText{Text: text}))
}

func (c Client) Resolve(ctx context.Context, complaint Complaint) (Complaint, error) {
	return ok[Complaint](ctx, c)(mainapi.NewResolveComplaintRequest(c.MainURL, complaint.OrderID, complaint.ID))
}

func (c Client) Rate(ctx context.Context, orderID string, stars int, tags ...string) (Rating, error) {
	return ok[Rating](ctx, c)(mainapi.NewRateOrderRequest(c.MainURL, orderID, Rating{Stars: stars, Tags: tags}))
}

// Answer needs the seller's token, like Recall.
func (c Client) Answer(ctx context.Context, complaint Complaint, text string) (Complaint, error) {
	return ok[Complaint](ctx, c)(mainapi.NewAnswerComplaintRequest(c.MainURL, complaint.StoreID, complaint.ID, mainapi.ComplaintText{Text: text}))
}

func (c Client) Recall(ctx context.Context, storeID, productID, businessDate, reason string) error {
	return errorOf(generated[mainapi.Recall](ctx, c, http.StatusAccepted)(
		mainapi.NewRecallOwnProductRequest(c.MainURL, storeID, productID, mainapi.Recall{BusinessDate: businessDate, Reason: reason})))
}

// AddOperator needs an operator's token, like the calls below.
func (c Client) AddOperator(ctx context.Context, name, role string) (Operator, error) {
	return generated[Operator](ctx, c, http.StatusCreated)(mainapi.NewAddOperatorRequest(c.MainURL, nil, mainapi.NewOperator{Name: name, Role: role}))
}

func (c Client) RefundAsOperator(ctx context.Context, orderID string, refund SupportRefund) (Order, error) {
	return ok[Order](ctx, c)(mainapi.NewRefundOrderRequest(c.MainURL, orderID, nil, refund))
}

func (c Client) Decide(ctx context.Context, complaintID string, decision Decision) (SupportComplaint, error) {
	return ok[SupportComplaint](ctx, c)(mainapi.NewDecideComplaintRequest(c.MainURL, complaintID, nil, decision))
}

func (c Client) Search(ctx context.Context, text string) (SearchResults, error) {
	return ok[SearchResults](ctx, c)(mainapi.NewSearchAllRequest(c.MainURL, &mainapi.SearchAllParams{Q: text}))
}
