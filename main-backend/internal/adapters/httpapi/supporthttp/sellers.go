package supporthttp

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/support"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) sellerRoutes(g web.Group) {
	const all = " /seller/stores/{store_id}/complaints"
	const one = all + "/{complaint_id}"
	web.JSON(g, web.Route{ID: "listStoreComplaints", Pattern: "GET" + all, Summary: "List a store's complaints, newest first"}, r.listStoreComplaints)
	web.Custom(g, web.Route{ID: "getStoreComplaintPhoto", Pattern: "GET" + one + "/photos/{number}", Produces: "image/jpeg", Summary: "Get a photo"}, r.getStorePhoto)
	web.JSON(g, web.Route{ID: "answerComplaint", Pattern: "POST" + one + "/answer",
		Summary: "Answer a complaint, once. A refund on its order counts as an answer too"}, r.answer)
}

type listStoreComplaintsInput struct {
	httpapi.StorePath
	OrderID uuid.UUID `query:"order_id" format:"uuid"`
	ComplaintSearch
}

func (r *Routes) listStoreComplaints(ctx context.Context, in *listStoreComplaintsInput) (page.List[Complaint], error) {
	list, err := r.list(ctx, support.Scope{StoreID: in.StoreID, OrderID: in.OrderID}, in.ComplaintSearch)
	return page.Map(list, presentComplaint), err
}

type storePhotoInput struct {
	httpapi.StorePath
	PhotoChoice
}

func (r *Routes) getStorePhoto(ctx context.Context, in *storePhotoInput) (*httpapi.ImageOutput, error) {
	return r.photo(ctx, support.Scope{StoreID: in.StoreID}, in.PhotoChoice)
}

type answerInput struct {
	httpapi.StorePath
	ComplaintPath
	Body ComplaintText
}

func (r *Routes) answer(ctx context.Context, in *answerInput) (Complaint, error) {
	return answerWith(r.Complaints.Answer(ctx, httpapi.Actor(ctx), in.StoreID, in.ComplaintID, in.Body.Text))
}
