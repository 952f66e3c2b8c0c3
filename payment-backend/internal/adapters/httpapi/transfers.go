package httpapi

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/platform/convert"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

// transferTimeout allows for several calls to a slow PortOne.
const transferTimeout = 2 * time.Minute

type findTransferInput struct {
	StorePath
	Date payout.Date `path:"date"`
}

type listTransfersInput struct {
	StoreIDs []string      `query:"store_ids" maxItems:"100"`
	Dates    []payout.Date `query:"dates" maxItems:"100"`
}

type transferList struct {
	Items []opsview.Transfer `json:"items"`
}

// sendingResult has no transfer if it has an obstacle, or answers a check.
type sendingResult struct {
	Transfer opsview.Transfer `json:"transfer,omitzero"`
	Obstacle payout.Obstacle  `json:"obstacle"`
}

// transferRoutes are for main-backend's payouts.
func (a *API) transferRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "internalCheckPayee", Pattern: "POST /stores/{store_id}/payout-check", Timeout: transferTimeout},
		func(ctx context.Context, in *StorePath) (sendingResult, error) {
			obstacle, err := a.Transfers.Check(ctx, in.StoreID)
			return sendingResult{Obstacle: obstacle}, err
		})
	web.JSON(g, web.Route{ID: "internalSendTransfer", Pattern: "POST /transfers", Timeout: transferTimeout},
		func(ctx context.Context, in *struct{ Body opsview.Transfer }) (sendingResult, error) {
			sent, obstacle, err := a.Transfers.Send(ctx, payout.Key{StoreID: in.Body.StoreID, Date: in.Body.Date}, in.Body.Amount)
			return sendingResult{Transfer: opsview.NewTransfer(sent), Obstacle: obstacle}, err
		})
	web.JSON(g, web.Route{ID: "internalFindTransfer", Pattern: "GET /stores/{store_id}/transfers/{date}", Timeout: transferTimeout},
		func(ctx context.Context, in *findTransferInput) (opsview.Transfer, error) {
			found, err := a.Transfers.Find(ctx, payout.Key{StoreID: in.StoreID, Date: in.Date})
			return opsview.NewTransfer(found), err
		})
	web.JSON(g, web.Route{ID: "internalListTransfers", Pattern: "GET /transfers", Timeout: transferTimeout},
		func(ctx context.Context, in *listTransfersInput) (transferList, error) {
			filter := payout.Filter{Dates: in.Dates}
			for _, text := range in.StoreIDs {
				id, err := uuid.Parse(text)
				if err != nil {
					return transferList{}, fault.Invalid("store_ids", "must be ids")
				}
				filter.StoreIDs = append(filter.StoreIDs, id)
			}
			listed, err := a.Transfers.List(ctx, filter)
			return transferList{Items: convert.Slice(listed, opsview.NewTransfer)}, err
		})
}
