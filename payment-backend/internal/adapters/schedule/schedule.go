// Package schedule runs payment-backend's background work.
package schedule

import (
	"context"

	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/app/payouts"
	"lastcall/payment-backend/internal/app/refunds"
	"lastcall/platform/breaker"
	"lastcall/platform/jobs"
	"lastcall/platform/messaging"
	"lastcall/platform/redisconn"
)

// Schedule lists the jobs. Each finds what is due by the stored state.
type Schedule struct {
	Capture        *payments.Capture
	Refunds        *refunds.Requests
	Reconciliation *payments.Reconciliation
	PaymentInfo    *merchants.PaymentInfo
	PayoutAccounts *payouts.Accounts
	Notes          *refunds.Notes
	Scheduler      *jobs.Scheduler
	Bus            *messaging.Bus
	Breakers       *breaker.Registry
	Redis          *redisconn.Client
}

// Run runs every job until ctx ends. Sending refunds is not one: see RefundWorkers.
func (s *Schedule) Run(ctx context.Context) error {
	s.Scheduler.Run(ctx, []jobs.Job{
		{Name: "sweep carts", Pass: s.Capture.SweepCarts},
		{Name: "announce charges again", Pass: s.Capture.AnnounceAgain},
		{Name: "report news again", Pass: s.Capture.ReportNews},
		{Name: "retry failed refunds", Pass: s.Refunds.RetryDue},
		{Name: "reconcile with PortOne", Pass: s.Reconciliation.Run},
		{Name: "report stores' secrets", Pass: s.PaymentInfo.ReportSecrets},
		{Name: "change bank accounts", Pass: s.PayoutAccounts.ApplyChanges},
		{Name: "erase withdrawn stores' payment info", Pass: s.PaymentInfo.EraseWithdrawn},
		{Name: "erase operators' notes", Pass: s.Notes.Erase},
		s.Bus.PruneJob(),
		s.Breakers.ProbeJob(),
		s.Redis.CheckJob(),
	}...)
	return nil
}
