// Package sagatest runs payment-backend's use cases for one store's payments and transfers on ports in memory, with a model of PortOne,
// for the property test that joins both services. No service links it.
package sagatest

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"lastcall/payment-backend/internal/adapters/events"
	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/app/refunds"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/window"
	"lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/messaging"
)

const operator = "on-call"

// Setup is the world around the service.
type Setup struct {
	Store *Store
	Clock ports.Clock
	// Publish gets each event once its transaction has committed.
	Publish     func(messaging.Event)
	MainBackend MainBackend
}

// Service is payment-backend with one payment. Its methods are what people and main-backend can do, and return the refusals.
type Service struct {
	Gateway *Gateway

	memory         *memory
	routes         []messaging.Route
	checkout       *payments.Checkout
	capture        *payments.Capture
	refunds        *refunds.Requests
	sender         *refunds.Sender
	info           *merchants.PaymentInfo
	reconciliation *payments.Reconciliation
}

// Start returns a service that has the store's payment info and the marketplace's.
func Start(setup Setup) *Service {
	m, clock, log := newMemory(), setup.Clock, slog.New(slog.DiscardHandler)
	gateway := &Gateway{
		InFlight: func() {}, OnRefund: func() {}, clock: clock, secret: 1, status: payment.GatewayUnpaid, replies: map[string]payment.Answer{},
	}
	tx, stored, accounts, main := transactor{m, setup.Publish}, storedPayments{memory: m}, storedMerchants{memory: m, payee: setup.Store.payee}, mainBackend{setup.MainBackend}
	updater := &payments.Updater{Tx: tx, Payments: stored, Outbox: outbox{m}, Queue: refundQueue{m}}
	asking := &merchants.Lookup{Merchants: accounts, Gateway: gateway}
	capturing := &payments.Capture{
		Updater: updater, Lookup: asking, Payments: stored, Due: duePayments{m}, Merchants: accounts, Webhooks: webhooks{gateway}, Orders: main,
		Clock: clock, Config: payments.CaptureConfig{ReannounceAfter: 10 * time.Minute}, Log: log,
	}
	requests := &refunds.Requests{Updater: updater, Capture: capturing, Payments: stored, Due: duePayments{m}, Clock: clock, Log: log}
	s := &Service{
		Gateway: gateway, memory: m, capture: capturing,
		checkout: &payments.Checkout{Clock: clock, Tx: tx, Updater: updater, Lookup: asking, Capture: capturing, Payments: stored, Merchants: accounts, Orders: main, Log: log},
		refunds:  requests,
		sender:   &refunds.Sender{Tx: tx, Updater: updater, Lookup: asking, Merchants: accounts, Gateway: gateway, Queue: refundQueue{m}, Clock: clock},
		info:     &merchants.PaymentInfo{Tx: tx, Merchants: accounts, Changes: noSecretChanges{}, Payments: stored, Subscriber: requests, Sellers: main, Gateway: gateway, Clock: clock},
		reconciliation: &payments.Reconciliation{
			Lookup: asking, Capture: capturing, Schedule: reconciliations{m}, Payments: stored, Gateway: gateway, Clock: clock,
		},
	}
	s.checkout.Listings = s.reconciliation
	s.routes = events.Routes(s.refunds, s.info)
	return s
}

// Refund is what operators see of the refund.
func (s *Service) Refund() opsview.Refund { return opsview.NewRefund(s.memory.payment) }

// ListsUnconfirmedCharge reports whether operators see the payment among the unconfirmed charges.
func (s *Service) ListsUnconfirmedCharge() bool { return s.memory.payment.Unconfirmed() }

func (s *Service) CheckOut(ctx context.Context) error {
	opened, err := s.checkout.Begin(ctx, fixture.CustomerID, fixture.OrderID, window.Preferences{})
	if err == nil {
		s.Gateway.account = opened.Payment.Merchant
	}
	return err
}

func (s *Service) Confirm(ctx context.Context) error {
	_, err := s.capture.Confirm(ctx, fixture.CustomerID, fixture.PaymentID)
	return err
}

// ReceiveWebhook delivers a signed webhook about the payment as it is now.
func (s *Service) ReceiveWebhook(ctx context.Context) error {
	return s.capture.HandleWebhook(ctx, cmp.Or(s.Gateway.account.Holder, fixture.StoreID), ports.Webhook{})
}

// SaveSecret is the seller and an operator saving the secret that PortOne has now. In the model, both accounts have the same.
func (s *Service) SaveSecret(ctx context.Context) error {
	form := fixture.Form()
	form.APISecret = s.Gateway.apiSecret()
	if _, err := s.info.Put(ctx, fixture.SellerID, fixture.StoreID, form); err != nil {
		return err
	}
	form.PortOneStoreID = s.memory.marketplace.PortOneStoreID
	_, err := s.info.PutMarketplace(ctx, form)
	return err
}

// CloseUnconfirmed is an operator copying the charge from PortOne's console.
func (s *Service) CloseUnconfirmed(ctx context.Context) error {
	finding := payment.Finding{Charged: s.Gateway.charged, Refunded: money.KRW(s.Gateway.RefundedInConsole()), Operator: operator}
	_, err := s.capture.CloseUnconfirmed(ctx, fixture.PaymentID, finding)
	return err
}

// RunJobs makes one pass of the scheduled work, but for Reconcile.
func (s *Service) RunJobs(ctx context.Context) error {
	return errors.Join(s.capture.SweepCarts(ctx), s.capture.AnnounceAgain(ctx), s.capture.ReportNews(ctx), s.refunds.RetryDue(ctx))
}

func (s *Service) Reconcile(ctx context.Context) error { return s.reconciliation.Run(ctx) }

// Work is one worker's turn at the refund, if that is pending.
func (s *Service) Work(ctx context.Context) error {
	claims, err := s.sender.Claim(ctx, ports.Quotas{fixture.StoreID: 1})
	if err != nil || len(claims) == 0 {
		return err
	}
	return s.sender.Send(ctx, claims[0])
}

type webhooks struct{ gateway *Gateway }

func (w webhooks) Open(ports.Webhook, merchant.Secret) (ports.Notification, bool) {
	g := w.gateway
	paid := g.Charged() > 0
	return ports.Notification{PaymentID: fixture.PaymentID, TransactionID: "tx", Paid: paid, OnlyCharge: paid && len(g.cancellations) == 0}, true
}
