package payments

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
	"lastcall/platform/flight"
)

// refreshDeadline leaves time for the rest of an operator's request.
const refreshDeadline = 5 * time.Second

// CaptureConfig sets how often the scheduled work looks again.
type CaptureConfig struct {
	// CartPoll finds a charge whose browser and webhook were both lost, while its hold still stands.
	CartPoll        time.Duration
	ReannounceAfter time.Duration
}

// Capture finds out whether a payment was charged, and tells main-backend.
// The browser, the webhook, the sweeper and reconciliation all end in Sync.
type Capture struct {
	Updater   *Updater
	Lookup    *merchants.Lookup
	Payments  ports.Payments
	Due       ports.DuePayments
	Merchants ports.Merchants
	Webhooks  ports.Webhooks
	Orders    ports.Orders
	Clock     ports.Clock
	Config    CaptureConfig
	Log       *slog.Logger

	charging flight.Group[Result] `wire:"-"`
}

// Result is where a payment stands.
type Result struct {
	Payment  payment.State
	Declined bool
	// OrderStatus is empty unless main-backend has just been reached.
	OrderStatus payment.OrderStatus
}

// Sync brings a payment's record up to what PortOne says. It may run any number of times, also at once.
func (s *Capture) Sync(ctx context.Context, state payment.State) (Result, error) {
	askedAt := s.Clock.Now()
	seen, err := s.Lookup.Pinned(ctx, state)
	if err != nil {
		return Result{}, err
	}
	return s.record(ctx, state, seen, askedAt)
}

// findCharge is for the browser and the webhook, which come at the same time. One does the work, and the other takes its result if that has the charge.
func (s *Capture) findCharge(ctx context.Context, state payment.State) (Result, error) {
	told := func(result Result) bool { return result.Payment.Charged() && result.OrderStatus != "" }
	return s.charging.Share(ctx, state.ID, told, func() (Result, error) {
		if state.Charged() {
			return Result{Payment: state, OrderStatus: s.report(ctx, state)}, nil
		}
		return s.Sync(ctx, state)
	})
}

// Refresh is Sync for an operator, who can go on without PortOne. It returns what PortOne said, or nil.
func (s *Capture) Refresh(ctx context.Context, state payment.State) (*payment.Snapshot, error) {
	askedAt := s.Clock.Now()
	limited, cancel := context.WithTimeout(ctx, refreshDeadline)
	defer cancel()
	seen, err := s.Lookup.Pinned(limited, state)
	if err != nil {
		s.Log.WarnContext(ctx, "an operator goes on without PortOne's answer", "payment_id", state.ID, "error", err)
		return nil, nil //nolint:nilnil // No answer is no error here.
	}
	_, err = s.record(ctx, state, seen, askedAt)
	return &seen, err
}

func (s *Capture) record(ctx context.Context, state payment.State, seen payment.Snapshot, askedAt time.Time) (_ Result, err error) {
	wasUnconfirmed := state.Unconfirmed()
	if !state.Charged() || state.Behind(seen) { // Most webhooks tell of what is recorded already.
		state, err = s.Updater.Update(ctx, state.ID, func(p *payment.Payment) error {
			p.Observe(seen, askedAt)
			return nil
		})
		if err != nil {
			return Result{}, err
		}
	}
	result := Result{Payment: state, Declined: state.Declined(seen), OrderStatus: s.tellOrder(ctx, state, wasUnconfirmed)}
	if result.Declined {
		age := max(0, s.Clock.Real().Sub(seen.ChangedAt))
		if err := s.Orders.Lapse(ctx, state.OrderID, state.Cart.CheckoutNumber, ports.PaymentDeclined, age); err != nil {
			s.Log.WarnContext(ctx, "the hold of a declined payment is left to run out", "payment_id", state.ID, "error", err)
		}
	}
	return result, nil
}

// tellOrder passes on a new charge, or that an unconfirmed one was none. The scheduled work repeats what fails here.
func (s *Capture) tellOrder(ctx context.Context, state payment.State, wasUnconfirmed bool) payment.OrderStatus {
	if state.AwaitsAcknowledgement() {
		return s.report(ctx, state)
	}
	if wasUnconfirmed && !state.Unconfirmed() {
		if err := s.reportNews(ctx, state); err != nil {
			s.Log.WarnContext(ctx, "news of a payment is left for later", "payment_id", state.ID, "error", err)
		}
	}
	return ""
}

// report is only the fast way to main-backend. The event is the guarantee, so a failure here fails nothing.
func (s *Capture) report(ctx context.Context, state payment.State) payment.OrderStatus {
	status, err := s.Orders.Capture(ctx, state)
	if err == nil && state.AwaitsAcknowledgement() {
		_, err = s.Updater.Update(ctx, state.ID, func(p *payment.Payment) error {
			p.Acknowledge(status)
			return nil
		})
	}
	if err != nil {
		s.Log.WarnContext(ctx, "a charge is left to its event", "payment_id", state.ID, "error", err)
	}
	return status
}

// hideRejection keeps the shop's broken secret from looking like the caller's bad input.
func hideRejection(err error) error {
	if errors.Is(err, merchant.ErrRejected) {
		return fault.Unavailable("the store's PortOne account", err)
	}
	return err
}
