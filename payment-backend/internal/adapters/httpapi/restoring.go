package httpapi

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/adapters/events"
	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/web"
)

const recoveryTimeout = time.Hour

type recoveryRequest struct {
	Since string `json:"since"`
}

type verdictRequest struct {
	StoreID uuid.UUID       `json:"store_id"`
	Verdict payment.Verdict `json:"verdict"`
	Amount  money.KRW       `json:"amount"`
}

type verdictInput struct {
	PaymentPath
	Body verdictRequest
}

// restoringRoutes are for main-backend's operators.
func (a *API) restoringRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "internalRecover", Pattern: "POST /recovery", Timeout: recoveryTimeout},
		func(ctx context.Context, in *struct{ Body recoveryRequest }) (opsview.Recovery, error) {
			report, err := a.Restoring.Recover(ctx, in.Body.Since)
			return opsview.NewRecovery(report), err
		})
	web.JSON(g, web.Route{ID: "internalDecideCharge", Pattern: "POST /unknown-charges/{payment_id}/verdict"},
		func(ctx context.Context, in *verdictInput) (events.PaymentReport, error) {
			b := in.Body
			state, err := a.Restoring.Decide(ctx, payments.Decision{PaymentID: in.PaymentID, StoreID: b.StoreID, Verdict: b.Verdict, Amount: b.Amount})
			return events.NewReport(state), err
		})
}
