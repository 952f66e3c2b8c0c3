package main

import (
	"context"
	"errors"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/page"
	"lastcall/platform/service"
)

type refundCommands struct {
	List             listRefunds      `cmd:"" help:"List refunds; by default those still owed."`
	Retry            retryRefund      `cmd:"" help:"Send a failed refund to PortOne again."`
	TakeOver         takeOverRefund   `cmd:"" help:"Stop a failed refund's retries, to pay it by hand."`
	Settle           settleRefund     `cmd:"" help:"Note that a failed refund was paid back outside PortOne."`
	PaidByStore      paidByStore      `cmd:"" help:"Say how much of what was settled the store has paid itself."`
	CloseOverpayment closeOverpayment `cmd:"" help:"Note that an overpayment has come back, or is given up."`
}

type listRefunds struct {
	Status order.RefundStatus `enum:",pending,completed,failed" default:"" help:"pending, completed or failed."`
}

func (c listRefunds) Run(ctx context.Context) error {
	return injector.Read(func(app *application) (any, error) {
		list, err := page.All(func(request page.Request) (page.List[order.State], error) {
			listing, err := app.Ordering.Refunds.List(ctx, reader, c.Status, request)
			if listing.HistoryUnavailable {
				err = errors.New("MongoDB is unavailable, so the list would be incomplete")
			}
			return listing.List, err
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
		state, err := app.Ordering.Refunds.Retry(ctx, actor(c.Operator), c.PaymentID)
		return opsview.NewRefund(state), err
	})
}

type takeOverRefund retryRefund

func (c takeOverRefund) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		state, err := app.Ordering.Refunds.TakeOver(ctx, actor(c.Operator), c.PaymentID)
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
		settlement := orderingports.Settlement{Note: c.Note, Amount: c.Amount, Key: c.IdempotencyKey, Force: c.Force}
		state, err := app.Ordering.Refunds.Settle(ctx, actor(c.Operator), c.PaymentID, settlement)
		return opsview.NewRefund(state), err
	})
}

type paidByStore struct {
	PaymentID string    `arg:"" help:"The payment's id."`
	Amount    money.KRW `required:"" help:"All that the store has paid, in KRW. A lower amount corrects a mistake."`
	service.Operator
}

func (c paidByStore) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		payers, err := app.Ordering.Refunds.SetPaidByStore(ctx, actor(c.Operator), c.PaymentID, c.Amount)
		return opsview.RefundPayers(payers), err
	})
}

type closeOverpayment struct {
	PaymentID string    `arg:"" help:"The payment's id."`
	Amount    money.KRW `required:"" help:"All that was overpaid, in KRW."`
	service.Operator
}

func (c closeOverpayment) Run(ctx context.Context) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		state, err := app.Ordering.Refunds.CloseOverpayment(ctx, actor(c.Operator), c.PaymentID, c.Amount)
		return opsview.NewRefund(state), err
	})
}
