// Package schedule runs payment-backend's background work.
package schedule

import (
	"lastcall/payment-backend/internal/app/capture"
	"lastcall/payment-backend/internal/app/paymentinfo"
	"lastcall/payment-backend/internal/app/reconciliation"
	"lastcall/platform/jobs"
)

// Schedule lists the jobs. Each finds what is due by the stored state.
type Schedule struct {
	Capture        *capture.Service
	Reconciliation *reconciliation.Service
	PaymentInfo    *paymentinfo.Service
}

// Jobs returns every job but the sending of refunds, which RefundWorkers does.
func (s *Schedule) Jobs() []jobs.Job {
	return []jobs.Job{
		{Name: "sweep carts", Pass: s.Capture.SweepCarts},
		{Name: "announce charges again", Pass: s.Capture.AnnounceAgain},
		{Name: "reconcile with PortOne", Pass: s.Reconciliation.Run},
		{Name: "erase withdrawn stores' payment info", Pass: s.PaymentInfo.EraseWithdrawn},
	}
}
