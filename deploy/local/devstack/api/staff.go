package api

import (
	"context"
	"net/http"
	"time"

	"lastcall/deploy/local/devstack/api/mainapi"
)

type (
	Invitation   = mainapi.Invitation
	Key          = mainapi.APIKey
	Member       = mainapi.Member
	Count        = mainapi.StockCountItem
	CountedStock = mainapi.CountedStock
	StoreOrder   = mainapi.StoreOrder
)

// Invite needs the owner's token, like CreateAPIKey.
func (c Client) Invite(ctx context.Context, role, name string, storeIDs ...string) (Invitation, error) {
	return generated[Invitation](ctx, c, http.StatusCreated)(
		mainapi.NewCreateInvitationRequest(c.MainURL, storeIDs[0], nil, mainapi.NewInvitation{Role: role, Name: name, StoreIds: storeIDs[1:]}))
}

func (c Client) CreateAPIKey(ctx context.Context, name, role string, storeIDs ...string) (Key, error) {
	return generated[Key](ctx, c, http.StatusCreated)(mainapi.NewCreateAPIKeyRequest(c.MainURL, nil, mainapi.NewAPIKey{Name: name, Role: role, StoreIds: storeIDs}))
}

func (c Client) Join(ctx context.Context, invitation string) ([]Member, error) {
	joined, err := generated[mainapi.Joined](ctx, c, http.StatusCreated)(mainapi.NewJoinStoresRequest(c.MainURL, mainapi.Joining{Invitation: invitation}))
	return joined.Items, err
}

// SetStock takes a zero time for now.
func (c Client) SetStock(ctx context.Context, storeID string, asOf time.Time, counts ...Count) (CountedStock, error) {
	return ok[CountedStock](ctx, c)(mainapi.NewSetStockRequest(c.MainURL, storeID, mainapi.StockCount{AsOf: asOf, Items: counts}))
}
