package supporthttp

import (
	"context"
	"crypto/sha256"
	"net/http"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/orderinghttp"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) customerRoutes(g web.Group) {
	const all = " /orders/{order_id}/complaints"
	const one = all + "/{complaint_id}"
	web.JSON(g, web.Route{ID: "openComplaint", Pattern: "POST" + all, Status: http.StatusCreated,
		Summary: "Complain about a paid order, until 3 days after it has ended"}, r.openComplaint)
	web.JSON(g, web.Route{ID: "listOwnComplaints", Pattern: "GET" + all, Summary: "List an order's complaints, newest first"}, r.listOwnComplaints)
	web.JSON(g, web.Route{
		ID: "addComplaintPhoto", Pattern: "POST" + one + "/photos", Status: http.StatusCreated, UploadBytes: httpapi.MaxImageBytes, Timeout: time.Minute,
		Summary: "Add one of up to 5 photos: the body is a JPEG, PNG or WebP file of up to 15 MiB",
	}, r.addPhoto)
	web.Custom(g, web.Route{ID: "getOwnComplaintPhoto", Pattern: "GET" + one + "/photos/{number}", Produces: "image/jpeg", Summary: "Get a photo"}, r.getOwnPhoto)
	web.JSON(g, web.Route{ID: "escalateComplaint", Pattern: "POST" + one + "/escalate", Summary: "Send an answered complaint to the operators"}, r.escalate)
	web.JSON(g, web.Route{ID: "resolveComplaint", Pattern: "POST" + one + "/resolve", Summary: "Close your complaint"}, r.resolve)
}

// NewComplaint says what was wrong.
type NewComplaint struct {
	Kind complaint.Kind `json:"kind" example:"quality" doc:"store_closed, quality, missing or other"`
	Text string         `json:"text" required:"false" doc:"Up to 2,000 characters. The seller reads it. Required with other"`
}

type openComplaintInput struct {
	orderinghttp.OrderPath
	httpapi.Idempotent
	Body NewComplaint
}

func (r *Routes) openComplaint(ctx context.Context, in *openComplaintInput) (Complaint, error) {
	return answerWith(r.Complaints.Open(ctx, httpapi.Actor(ctx), in.OrderID, in.Body.Kind, in.Body.Text, support.Once{Key: in.Key, Body: in.Body}))
}

type listOwnComplaintsInput struct {
	orderinghttp.OrderPath
	page.Request
}

func (r *Routes) listOwnComplaints(ctx context.Context, in *listOwnComplaintsInput) (page.List[Complaint], error) {
	list, err := r.list(ctx, support.Scope{OrderID: in.OrderID}, ComplaintSearch{Request: in.Request})
	return page.Map(list, presentComplaint), err
}

// OwnComplaintPath is embedded by the inputs of a customer's routes below a complaint.
type OwnComplaintPath struct {
	orderinghttp.OrderPath
	ComplaintPath
}

type addPhotoInput struct {
	OwnComplaintPath
	httpapi.Idempotent
	RawBody []byte `contentType:"image/*"`
}

func (r *Routes) addPhoto(ctx context.Context, in *addPhotoInput) (Complaint, error) {
	once := support.Once{Key: in.Key, Body: sha256.Sum256(in.RawBody)}
	return answerWith(r.Complaints.AddPhoto(ctx, httpapi.Actor(ctx), in.OrderID, in.ComplaintID, in.RawBody, once))
}

type ownPhotoInput struct {
	orderinghttp.OrderPath
	PhotoChoice
}

func (r *Routes) getOwnPhoto(ctx context.Context, in *ownPhotoInput) (*httpapi.ImageOutput, error) {
	return r.photo(ctx, support.Scope{OrderID: in.OrderID}, in.PhotoChoice)
}

type escalateInput struct {
	OwnComplaintPath
	Body *ComplaintText
}

func (r *Routes) escalate(ctx context.Context, in *escalateInput) (Complaint, error) {
	return answerWith(r.Complaints.Object(ctx, httpapi.Actor(ctx), in.OrderID, in.ComplaintID, convert.OrZero(in.Body).Text))
}

func (r *Routes) resolve(ctx context.Context, in *OwnComplaintPath) (Complaint, error) {
	return answerWith(r.Complaints.Resolve(ctx, httpapi.Actor(ctx), in.OrderID, in.ComplaintID))
}
