package main

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
	"lastcall/platform/service"
)

type recoverCommand struct {
	Since string `required:"" help:"When the older backup was begun: an instant, or a date in Korea."`
	service.Operator
}

func (c recoverCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		return c.Record(ctx, app.Operators, func() error {
			report, err := app.Payments.Recover(ctx, c.Since)
			if err != nil {
				return err
			}
			return service.PrintRecovery(report, len(report.Unresolved))
		})
	})
}

type unknownChargeCommands struct {
	Refund refundCharge `cmd:"" help:"Pay it back."`
	Keep   keepCharge   `cmd:"" help:"Note that it is rightly the shop's."`
}

type keepCharge struct {
	PaymentID string    `arg:"" help:"The payment's id."`
	Store     uuid.UUID `required:"" help:"The store's id, as the audit names it."`
	service.Operator
}

func (c keepCharge) Run(ctx context.Context) error { return c.decide(ctx, 0) }

func (c keepCharge) decide(ctx context.Context, refund money.KRW) error {
	return injector.Write(ctx, c.Operator, func(app *application) (any, error) {
		report, err := app.Ordering.Recovery.DecideCharge(ctx, actor(c.Operator), orderingports.Verdict{PaymentID: c.PaymentID, StoreID: c.Store, Refund: refund})
		return opsview.NewDecidedCharge(report), err
	})
}

type refundCharge struct {
	Charge keepCharge `embed:""`
	Amount money.KRW  `required:"" help:"All that is left of the charge, in KRW."`
}

func (c refundCharge) Run(ctx context.Context) error {
	if c.Amount <= 0 {
		return fault.Invalid("amount", "must be above zero")
	}
	return c.Charge.decide(ctx, c.Amount)
}
