package financehttp

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

// askTimeout allows for the questions to PortOne.
const askTimeout = time.Minute

func (r *Routes) payoutRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listPayouts", Pattern: "GET /payouts", StrictQuery: true,
		Summary: "List payouts, newest first; by default those that need a person"}, r.listPayouts)
	web.JSON(g, web.Route{ID: "refreshPayout", Pattern: "POST /payouts/{id}/refresh", Timeout: askTimeout,
		Summary: "Ask PortOne about a payout now, and send it if nothing holds it any more"}, r.refreshPayout)
	web.JSON(g, web.Route{ID: "settlePayout", Pattern: "POST /payouts/{id}/settle", Timeout: askTimeout,
		Summary: "Note that a payout which PortOne will not pay was paid by hand"}, r.settlePayout)
}

// Payout pays one statement.
type Payout struct {
	ID             string                 `json:"id" doc:"Also the statement's, and the transfer's at PortOne"`
	StoreID        uuid.UUID              `json:"store_id" format:"uuid" doc:"Also the partner's at PortOne"`
	Date           calendar.Date          `json:"date" format:"date" doc:"The Monday after the statement's week"`
	Amount         money.KRW              `json:"amount"`
	Netted         money.KRW              `json:"netted" doc:"Has been taken off the amount, for a bill of the store's"`
	Status         statement.PayoutStatus `json:"status" enum:"pending,held,netted,sending,sent,paid,withheld,missing,failed,paid_by_hand"`
	Obstacle       statement.Obstacle     `json:"obstacle,omitempty" doc:"Why it cannot be sent: no_payout_account, account_unverified, business_inactive, partner_not_approved or partner_service_unusable"`
	StoreSuspended bool                   `json:"store_suspended" doc:"While true nothing is sent, and what has been sent is to be withheld in PortOne's console"`
	PaidAt         *time.Time             `json:"paid_at" nullable:"true"`
}

func presentPayout(p statement.Payout) Payout {
	return Payout{
		ID: p.ID(), StoreID: p.StoreID, Date: p.Date(), Amount: p.Amount, Netted: p.Netted, Status: p.Status, Obstacle: p.Obstacle,
		StoreSuspended: p.StoreSuspended, PaidAt: convert.Instant(p.PaidAt),
	}
}

// Fill implements app.Reply.
func (p *Payout) Fill(saved finance.SavedPayout) { *p = presentPayout(saved.Payout) }

// StorePayout is a payout in a list of many stores'.
type StorePayout struct {
	Payout
	StoreName string `json:"store_name"`
}

type listPayoutsInput struct {
	StoreID uuid.UUID              `query:"store_id" format:"uuid"`
	Status  statement.PayoutStatus `query:"status" enum:"pending,held,netted,sending,sent,paid,withheld,missing,failed,paid_by_hand"`
	page.Request
}

func (r *Routes) listPayouts(ctx context.Context, in *listPayoutsInput) (page.List[StorePayout], error) {
	list, err := r.Payouts.List(ctx, httpapi.Actor(ctx), financeports.PayoutFilter{StoreID: in.StoreID, Status: in.Status}, in.Request)
	return page.Map(list, func(named financeports.Named[statement.Payout]) StorePayout {
		return StorePayout{Payout: presentPayout(named.Item), StoreName: named.StoreName}
	}), err
}

// PayoutPath is embedded by the inputs of routes below a payout.
type PayoutPath struct {
	ID string `path:"id" maxLength:"64"`
}

func (r *Routes) refreshPayout(ctx context.Context, in *PayoutPath) (Payout, error) {
	payout, err := r.Payouts.Refresh(ctx, httpapi.Actor(ctx), in.ID)
	return presentPayout(payout), err
}

// PayoutByHand is money that has been paid in place of a transfer.
type PayoutByHand struct {
	AmountPaid
	Force bool `json:"force,omitempty" doc:"It has been paid anyway, as before a restore. PortOne is not asked, and the payout need not be stuck"`
}

type settlePayoutInput struct {
	PayoutPath
	httpapi.Idempotent
	Body PayoutByHand
}

func (r *Routes) settlePayout(ctx context.Context, in *settlePayoutInput) (reply Payout, _ error) {
	request := app.Request[finance.SavedPayout]{Key: in.Key, Body: in.Body, Reply: &reply}
	err := r.Payouts.PayByHand(ctx, httpapi.Actor(ctx), in.ID, in.Body.Amount, in.Body.Force, request)
	return reply, err
}
