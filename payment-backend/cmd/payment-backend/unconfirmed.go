package main

import (
	"context"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/page"
	"lastcall/platform/service"
)

type unconfirmedCommands struct {
	List  listUnconfirmed  `cmd:"" help:"List the payments that a webhook called paid, and that PortOne cannot be asked about."`
	Close closeUnconfirmed `cmd:"" help:"Record what PortOne's console shows of one."`
}

type listUnconfirmed struct{}

func (listUnconfirmed) Run(ctx context.Context) error {
	return injector.Read(func(app *application) (any, error) {
		list, err := page.All(func(request page.Request) (page.List[payment.State], error) {
			return app.Capture.ListUnconfirmed(ctx, request)
		})
		return page.Map(list, opsview.NewUnconfirmedCharge), err
	})
}

type closeUnconfirmed struct {
	PaymentID string    `arg:"" help:"The payment's id."`
	Charged   money.KRW `required:"" help:"What was charged, in KRW; 0 if nothing was."`
	Refunded  money.KRW `help:"What has been refunded already."`
	service.Operator
}

func (c closeUnconfirmed) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		state, err := app.Capture.CloseUnconfirmed(ctx, c.PaymentID, payment.Finding{Charged: c.Charged, Refunded: c.Refunded, Operator: c.Name})
		return opsview.NewUnconfirmedCharge(state), err
	})
}
