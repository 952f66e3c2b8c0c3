package main

import (
	"cmp"
	"context"
	"errors"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/platform/doctor"
)

type doctorCommand struct{}

func (doctorCommand) Run(ctx context.Context) error {
	return injector.Examine(ctx, func(cfg config, app *application) []doctor.Check {
		return []doctor.Check{
			{Name: "settings", Try: func(context.Context) error { return errors.Join(cfg.Service.Advice(), cfg.Integration.advice()) }},
			{Name: "pages", Try: func(context.Context) error {
				return cfg.Pages.Advice(cfg.Service.HTTP.PublicURL, cfg.Identity.Cookies.Domain)
			}},
			{Name: "postgres", Try: func(ctx context.Context) error { return app.DB.Examine(ctx, migrations...) }},
			{Name: "encryption keys", Try: func(ctx context.Context) error {
				return cmp.Or(app.Unlinks.ExamineKeys(ctx), app.Blocks.ExamineKeys(ctx), app.Secrets.ExamineKeys(ctx), app.Records.ExamineKeys(ctx),
					app.Devices.ExamineKeys(ctx))
			}},
			{Name: "redis", Try: app.Redis.Examine},
			{Name: "kafka", Try: func(context.Context) error { return app.Bus.Examine(events.Topics) }},
			{Name: "payment-backend", Try: func(ctx context.Context) error {
				return doctor.Blame("PAYMENT_BACKEND_URL and INTERNAL_TOKENS", app.Payments.Ping(ctx))
			}},
			{Name: "mongodb", Try: app.Archive.Examine},
			{Name: "s3", Try: app.Images.Examine},
			{Name: "smtp", Try: app.Mailer.Examine},
			{Name: "push", Try: func(context.Context) error { return cfg.Notification.Push.Advice() }},
			{Name: "login providers", Try: app.Providers.Examine},
			{Name: "collector", Try: app.Collector.Examine},
		}
	})
}
