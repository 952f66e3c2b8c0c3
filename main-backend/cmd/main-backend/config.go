package main

import (
	"errors"
	"time"

	"lastcall/main-backend/internal/adapters/pages"
	"lastcall/main-backend/internal/adapters/paymentclient"
	"lastcall/main-backend/internal/app"
	"lastcall/platform/keyring"
	"lastcall/platform/messaging"
	"lastcall/platform/service"
)

type config struct {
	Service     service.Config
	Messaging   messaging.Config
	Keys        keyring.Config
	Pages       pages.Config
	Payments    paymentclient.Config
	KeyLifetime time.Duration `env:"IDEMPOTENCY_KEY_LIFETIME" envDefault:"24h"`

	Identity     identityConfig
	Catalog      catalogConfig
	Ordering     orderingConfig
	Notification notificationConfig
	Finance      financeConfig
	Insights     insightsConfig
	Integration  integrationConfig
	Privacy      privacyConfig
}

func (c config) Validate() error {
	return errors.Join(
		c.Service.Validate(), c.Pages.Validate(), c.Service.CheckKeys(c.Keys),
		c.Identity.validate(c.Service), c.Catalog.validate(c.Service), c.Insights.validate(), c.Notification.Push.Validate())
}

func keyLifetime(c config) app.KeyLifetime { return app.KeyLifetime(c.KeyLifetime) }
