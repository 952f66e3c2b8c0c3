package cataloghttp

import (
	"context"
	"net/http"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) dayRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "closeStore", Pattern: "POST /seller/stores/{store_id}/close", Status: http.StatusAccepted,
		Summary: "End today's sales; open orders are cancelled and refunded in the background"}, r.closeStore)
	web.JSON(g, web.Route{ID: "reopenStore", Pattern: "POST /seller/stores/{store_id}/reopen",
		Summary: "Resume sales once the closing has cancelled every order"}, r.reopenStore)
}

// Closing asks to close early.
type Closing struct {
	Reason       string        `json:"reason,omitempty" doc:"Shown to the customers; up to 200 characters"`
	BusinessDate calendar.Date `json:"business_date,omitempty" doc:"Guards against closing a later day by mistake"`
}

type closeStoreInput struct {
	httpapi.StorePath
	Body *Closing
}

func (r *Routes) closeStore(ctx context.Context, in *closeStoreInput) (BusinessDay, error) {
	closing := convert.OrZero(in.Body)
	day, err := r.Stores.CloseEarly(ctx, httpapi.Actor(ctx), in.StoreID, closing.BusinessDate, closing.Reason)
	return PresentDay(day), err
}

func (r *Routes) reopenStore(ctx context.Context, in *httpapi.StorePath) (BusinessDay, error) {
	day, err := r.Stores.Reopen(ctx, httpapi.Actor(ctx), in.StoreID)
	return PresentDay(day), err
}
