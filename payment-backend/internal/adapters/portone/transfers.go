package portone

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/platform/fault"
)

// settlementStatuses lacks those of a transfer that is on its way, as any new one is taken to be.
var settlementStatuses = map[string]payout.Status{
	"PAID_OUT":        payout.Paid,
	"PAYOUT_FAILED":   payout.Failed,
	"PAYOUT_WITHHELD": payout.Withheld,
	"PAYOUT_EXCLUDED": payout.Withheld,
	"CANCELLED":       payout.Cancelled,
}

type transferRequest struct {
	ID        string      `json:"id"`
	PartnerID uuid.UUID   `json:"partnerId"`
	Amount    money.KRW   `json:"settlementAmount"`
	Date      payout.Date `json:"settlementDate"`
	Currency  string      `json:"settlementCurrency"`
}

// debtJSON is a transfer or a settlement. They differ in the name of the amount.
type debtJSON struct {
	Partner struct {
		ID string `json:"id"`
	} `json:"partner"`
	Date         payout.Date `json:"settlementDate"`
	Status       string      `json:"status"`
	OfTransfer   money.KRW   `json:"settlementAmount"`
	OfSettlement money.KRW   `json:"amount"`
}

// transfer has no store for a partner that is not Lastcall's.
func (d debtJSON) transfer() payout.Transfer {
	storeID, _ := uuid.Parse(d.Partner.ID)
	return payout.Transfer{
		Key: payout.Key{StoreID: storeID, Date: d.Date}, Amount: cmp.Or(d.OfTransfer, d.OfSettlement), Status: cmp.Or(settlementStatuses[d.Status], payout.Sent),
	}
}

func (d debtJSON) transferOf(key payout.Key) (payout.Transfer, error) {
	if transfer := d.transfer(); transfer.Key == key && transfer.Amount > 0 {
		return transfer, nil
	}
	return payout.Transfer{}, fault.Unavailable(partnersName, fmt.Errorf("transfer %s is for another partner or date, or for no amount", key.ID()))
}

// Send relies on the transfer's id, which outlasts an idempotency key.
func (p *Partners) Send(ctx context.Context, account merchant.Account, key payout.Key, amount money.KRW) (payout.Transfer, error) {
	var reply struct {
		Transfer debtJSON `json:"transfer"`
	}
	request := transferRequest{ID: key.ID(), PartnerID: key.StoreID, Amount: amount, Date: key.Date, Currency: "KRW"}
	switch err := p.call(ctx, account, http.MethodPost, "/transfers/manual", request, &reply); {
	case refusedAs(err, "PLATFORM_TRANSFER_ID_ALREADY_USED"):
		return p.Find(ctx, account, key)
	case err != nil:
		return payout.Transfer{}, orUnavailable(err)
	}
	return reply.Transfer.transferOf(key)
}

func (p *Partners) Find(ctx context.Context, account merchant.Account, key payout.Key) (payout.Transfer, error) {
	var reply debtJSON
	switch err := p.call(ctx, account, http.MethodGet, "/transfers/"+url.PathEscape(key.ID()), nil, &reply); {
	case refusedAs(err, "PLATFORM_TRANSFER_NOT_FOUND"):
		return payout.Transfer{}, payout.ErrNoTransfer
	case err != nil:
		return payout.Transfer{}, orUnavailable(err)
	}
	return reply.transferOf(key)
}

type settlementsRequest struct {
	Page struct {
		Number int `json:"number"`
		Size   int `json:"size"`
	} `json:"page"`
	Filter struct {
		PartnerIDs []uuid.UUID   `json:"partnerIds,omitempty"`
		Dates      []payout.Date `json:"settlementDates,omitempty"`
		Types      []string      `json:"settlementTypes"`
	} `json:"filter"`
}

func (p *Partners) List(ctx context.Context, account merchant.Account, filter payout.Filter) (listed []payout.Transfer, _ error) {
	var request settlementsRequest
	request.Page.Size = pageSize
	request.Filter.PartnerIDs, request.Filter.Dates, request.Filter.Types = filter.StoreIDs, filter.Dates, []string{"MANUAL"}
	for read := 0; ; request.Page.Number++ {
		var reply struct {
			Items []debtJSON `json:"items"`
			Page  struct {
				TotalCount int `json:"totalCount"`
			} `json:"page"`
		}
		if err := p.call(ctx, account, http.MethodGet, "/partner-settlements", request, &reply); err != nil {
			return nil, orUnavailable(err)
		}
		for _, item := range reply.Items {
			if transfer := item.transfer(); transfer.StoreID != uuid.Nil {
				listed = append(listed, transfer)
			}
		}
		if read += len(reply.Items); read >= reply.Page.TotalCount || len(reply.Items) == 0 {
			return listed, nil
		}
	}
}
