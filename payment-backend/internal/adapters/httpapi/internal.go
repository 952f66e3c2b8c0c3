package httpapi

import (
	"context"

	"lastcall/platform/web"
)

type paymentInfoStatus struct {
	Configured bool `json:"configured"`
}

type retryRequest struct {
	Operator string `json:"operator"`
}

type settleRequest struct {
	Operator string `json:"operator"`
	Note     string `json:"note"`
}

type retryInput struct {
	PaymentPath
	Body retryRequest
}

type settleInput struct {
	PaymentPath
	Body settleRequest
}

func (a *API) internalRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "internalPaymentInfo", Pattern: "GET /stores/{store_id}/payment-info"},
		func(ctx context.Context, in *StorePath) (paymentInfoStatus, error) {
			configured, err := a.PaymentInfo.Configured(ctx, in.StoreID)
			return paymentInfoStatus{Configured: configured}, err
		})
	web.Empty(g, web.Route{ID: "internalRetryRefund", Pattern: "POST /refunds/{payment_id}/retry"},
		func(ctx context.Context, in *retryInput) error {
			_, err := a.Refunds.Retry(ctx, in.PaymentID, in.Body.Operator)
			return err
		})
	web.Empty(g, web.Route{ID: "internalSettleRefund", Pattern: "POST /refunds/{payment_id}/settle"},
		func(ctx context.Context, in *settleInput) error {
			_, err := a.Refunds.Settle(ctx, in.PaymentID, in.Body.Operator, in.Body.Note)
			return err
		})
	web.JSON(g, web.Route{ID: "internalBooks", Pattern: "GET /books", Timeout: booksTimeout}, a.listBooks)
}
