package main

import (
	"errors"
	"time"

	"lastcall/payment-backend/internal/adapters/mainclient"
	"lastcall/payment-backend/internal/adapters/portone"
	"lastcall/payment-backend/internal/adapters/schedule"
	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/app/refunds"
	"lastcall/platform/keyring"
	"lastcall/platform/messaging"
	"lastcall/platform/service"
	"lastcall/platform/setting"
)

type config struct {
	Service   service.Config
	Messaging messaging.Config
	Keys      keyring.Config
	Main      mainclient.Config
	PortOne   portone.Config
	Waits     waits

	RedirectOrigins setting.Origins      `env:"CHECKOUT_REDIRECT_ORIGINS"`
	RefundWorkers   schedule.WorkerCount `env:"REFUND_WORKERS" envDefault:"64"`
}

type waits struct {
	CartPoll          time.Duration `env:"CART_POLL_INTERVAL" envDefault:"30s"`
	ReannounceAfter   time.Duration `env:"REANNOUNCE_AFTER" envDefault:"10m"`
	RefundLease       time.Duration `env:"REFUND_LEASE" envDefault:"15s"`
	RefundBackoff     time.Duration `env:"REFUND_BACKOFF" envDefault:"1s"`
	RefundMaxBackoff  time.Duration `env:"REFUND_MAX_BACKOFF" envDefault:"30s"`
	ReconcileInterval time.Duration `env:"RECONCILE_INTERVAL" envDefault:"5m"`
	ReconcileIdle     time.Duration `env:"RECONCILE_IDLE_INTERVAL" envDefault:"1h"`
	ReconcileOverlap  time.Duration `env:"RECONCILE_OVERLAP" envDefault:"10m"`
	SecretRetention   time.Duration `env:"SECRET_RETENTION" envDefault:"720h" least:"0"`
}

func (c config) Validate() error {
	return errors.Join(c.Service.Validate(), c.Service.CheckKeys(c.Keys))
}

func redirectOrigins(c config) payments.RedirectOrigins { return c.RedirectOrigins.Strings() }

func captureConfig(w waits) payments.CaptureConfig {
	return payments.CaptureConfig{CartPoll: w.CartPoll, ReannounceAfter: w.ReannounceAfter}
}

func senderConfig(w waits) refunds.SenderConfig {
	return refunds.SenderConfig{Lease: w.RefundLease, Backoff: w.RefundBackoff, MaxBackoff: w.RefundMaxBackoff}
}

func reconciliationConfig(w waits) payments.ReconciliationConfig {
	return payments.ReconciliationConfig{Interval: w.ReconcileInterval, IdleInterval: w.ReconcileIdle, Overlap: w.ReconcileOverlap}
}

func testMode(c portone.Config) merchants.TestMode { return merchants.TestMode(c.AllowTestChannel) }

func secretRetention(w waits) merchants.Retention { return merchants.Retention(w.SecretRetention) }
