package main

import (
	"context"
	"errors"

	"lastcall/payment-backend/internal/adapters/events"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/platform/doctor"
)

type doctorCommand struct{}

func (doctorCommand) Run(ctx context.Context) error {
	return injector.Examine(ctx, func(cfg config, app *application) []doctor.Check {
		return []doctor.Check{
			{Name: "settings", Try: func(context.Context) error {
				return errors.Join(cfg.Service.Advice(),
					doctor.WarnIf(len(cfg.Service.HTTP.CORSOrigins) == 0, "put the pages' origin in CORS_ORIGINS, or no browser can check out"),
					doctor.WarnIf(len(cfg.RedirectOrigins) == 0, "put the pages' origin in CHECKOUT_REDIRECT_ORIGINS, or no phone's browser can pay"))
			}},
			{Name: "postgres", Try: func(ctx context.Context) error { return app.DB.Examine(ctx, migrations...) }},
			{Name: "encryption keys", Try: func(ctx context.Context) error {
				return errors.Join(app.Merchants.ExamineKeys(ctx), app.Banking.ExamineKeys(ctx))
			}},
			{Name: "redis", Try: app.Redis.Examine},
			{Name: "kafka", Try: func(context.Context) error { return app.Bus.Examine(events.Topics) }},
			{Name: "main-backend", Try: func(ctx context.Context) error {
				return doctor.Blame("MAIN_BACKEND_URL and INTERNAL_TOKENS", app.Main.Ping(ctx))
			}},
			{Name: "portone", Try: func(ctx context.Context) error {
				return errors.Join(app.PortOne.Examine(ctx), app.examinePartners(ctx))
			}},
		}
	})
}

// examinePartners has nothing to try without the marketplace's account. Another check names a database that cannot be read.
func (a *application) examinePartners(ctx context.Context) error {
	if account, err := a.Merchants.Current(ctx, merchant.Marketplace); err == nil {
		return doctor.Blame("the marketplace's PortOne account", a.Partners.CheckService(ctx, account))
	}
	return nil
}
