package api

import (
	"context"
	"net/http"

	"lastcall/deploy/local/devstack/api/mainapi"
)

type Place = mainapi.WaitingPlace

// Wait joins a product's waiting list.
func (c Client) Wait(ctx context.Context, productID string, quantity int) (Place, error) {
	return ok[Place](ctx, c)(mainapi.NewJoinWaitingListRequest(c.MainURL, productID, mainapi.WaitingWish{Quantity: quantity}))
}

func (c Client) StopWaiting(ctx context.Context, productID string) error {
	return c.Do(ctx, http.MethodDelete, c.Main("/me/waiting/%s", productID), nil, http.StatusNoContent)
}

func (c Client) Places(ctx context.Context) ([]Place, error) {
	places, err := ok[Page[Place]](ctx, c)(mainapi.NewListWaitingPlacesRequest(c.MainURL))
	return places.Items, err
}
