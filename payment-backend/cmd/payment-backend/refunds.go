package main

import (
	"context"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/page"
	"lastcall/platform/service"
)

type refundCommands struct {
	List     listRefunds    `cmd:"" help:"List refunds; by default those still owed."`
	Retry    retryRefund    `cmd:"" help:"Send a failed refund to PortOne again."`
	TakeOver takeOverRefund `cmd:"" help:"Stop a failed refund's retries, to pay it by hand."`
	Settle   settleRefund   `cmd:"" help:"Note that a failed refund was paid back outside PortOne."`
}

type listRefunds struct {
	Status payment.RefundStatus `enum:",pending,completed,failed" default:"" help:"pending, completed or failed."`
}

func (c listRefunds) Run(ctx context.Context) error {
	return injector.Read(func(app *application) (any, error) {
		list, err := page.All(func(request page.Request) (page.List[payment.State], error) {
			return app.Refunds.List(ctx, c.Status, request)
		})
		return page.Map(list, opsview.NewRefund), err
	})
}

type retryRefund struct {
	PaymentID string `arg:"" help:"The payment's id."`
	service.Operator
}

func (c retryRefund) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		state, err := app.Refunds.Retry(ctx, c.PaymentID, c.Name)
		return opsview.NewRefund(state), err
	})
}

type takeOverRefund retryRefund

func (c takeOverRefund) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		state, err := app.Refunds.TakeOver(ctx, c.PaymentID, c.Name)
		return opsview.NewRefund(state), err
	})
}

type settleRefund struct {
	PaymentID      string     `arg:"" help:"The payment's id."`
	Note           string     `required:"" help:"How it was paid back."`
	Amount         *money.KRW `help:"What was paid, in KRW; the rest stays owed. Needed if the debt has changed since the refund first failed."`
	Force          bool       `help:"Record a transfer that has been made, though it is more than is owed or an amount is in doubt."`
	IdempotencyKey string     `help:"A repeat with this key records nothing more."`
	service.Operator
}

func (c settleRefund) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		settlement := payment.Settlement{Amount: c.Amount, Operator: c.Name, Note: c.Note, Key: c.IdempotencyKey, Force: c.Force}
		state, err := app.Refunds.Settle(ctx, c.PaymentID, settlement)
		return opsview.NewRefund(state), err
	})
}
