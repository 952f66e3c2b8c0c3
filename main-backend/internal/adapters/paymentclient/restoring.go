package paymentclient

import (
	"context"
	"net/url"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
)

const recoveryDeadline = time.Hour

type recoveryRequest struct {
	Since string `json:"since"`
}

// Recover has payment-backend run the recovery, which covers both services and PortOne.
func (c *Client) Recover(ctx context.Context, since string) (report opsview.Recovery, err error) {
	err = c.audits.WithDeadline(recoveryDeadline).Relaying().Post(ctx, "/recovery", recoveryRequest{Since: since}, &report)
	return report, err
}

type verdictRequest struct {
	StoreID uuid.UUID `json:"store_id"`
	Verdict string    `json:"verdict"`
	Amount  money.KRW `json:"amount"`
}

func (c *Client) DecideCharge(ctx context.Context, verdict orderingports.Verdict) (order.LostCharge, error) {
	request := verdictRequest{StoreID: verdict.StoreID, Verdict: "keep", Amount: verdict.Refund}
	if verdict.Refund > 0 {
		request.Verdict = "refund"
	}
	var answer events.PaymentReport
	err := c.audits.Relaying().Post(ctx, "/unknown-charges/"+url.PathEscape(verdict.PaymentID)+"/verdict", request, &answer)
	return answer.LostCharge(verdict.Refund == 0), err
}
