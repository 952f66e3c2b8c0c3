package orderinghttp

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/waiting"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) waitingRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "joinWaitingList", Pattern: "PUT /me/waiting/{product_id}",
		Summary: "Get in line for a sold-out offer, or change your quantity"}, r.joinWaitingList)
	web.Empty(g, web.Route{ID: "leaveWaitingList", Pattern: "DELETE /me/waiting/{product_id}", Summary: "Leave the line"}, r.leaveWaitingList)
	web.JSON(g, web.Route{ID: "listWaitingPlaces", Pattern: "GET /me/waiting", Summary: "List the lines that you are in"}, r.listWaitingPlaces)
}

// WaitingPath is embedded by the inputs of routes below a waiting list.
type WaitingPath struct {
	ProductID uuid.UUID `path:"product_id" format:"uuid"`
}

// WaitingWish asks for a place in line.
type WaitingWish struct {
	Quantity int `json:"quantity" minimum:"1" maximum:"99" doc:"Your turn comes only when so many are free"`
}

// WaitingPlace ends with a held order, of which the notice turn_started tells, or with the day's sales.
type WaitingPlace struct {
	ProductID   uuid.UUID `json:"product_id" format:"uuid"`
	ProductName string    `json:"product_name"`
	StoreID     uuid.UUID `json:"store_id" format:"uuid"`
	StoreName   string    `json:"store_name"`
	Quantity    int       `json:"quantity"`
	Position    int       `json:"position" doc:"1 is the first in line"`
	JoinedAt    time.Time `json:"joined_at"`
	EndsAt      time.Time `json:"ends_at"`
}

func presentPlace(p waiting.Place) WaitingPlace {
	return WaitingPlace{
		ProductID: p.ProductID, ProductName: p.ProductName, StoreID: p.Day.StoreID, StoreName: p.StoreName,
		Quantity: p.Quantity, Position: p.Position, JoinedAt: p.JoinedAt.UTC(), EndsAt: p.EndsAt.UTC(),
	}
}

type joinWaitingListInput struct {
	WaitingPath
	Body WaitingWish
}

func (r *Routes) joinWaitingList(ctx context.Context, in *joinWaitingListInput) (WaitingPlace, error) {
	place, err := r.Waiting.Join(ctx, httpapi.Actor(ctx), in.ProductID, in.Body.Quantity)
	return presentPlace(place), err
}

func (r *Routes) leaveWaitingList(ctx context.Context, in *WaitingPath) error {
	return r.Waiting.Leave(ctx, httpapi.Actor(ctx), in.ProductID)
}

func (r *Routes) listWaitingPlaces(ctx context.Context, _ *struct{}) (page.List[WaitingPlace], error) {
	places, err := r.Waiting.List(ctx, httpapi.Actor(ctx))
	return page.List[WaitingPlace]{Items: convert.Slice(places, presentPlace)}, err
}
