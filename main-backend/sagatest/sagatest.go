// Package sagatest runs main-backend's use cases for one order on ports in memory, for the property test that joins both services.
// No service links it.
package sagatest

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/app/deadlines"
	"lastcall/main-backend/internal/app/fulfilment"
	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/app/payments"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/app/stockkeeper"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/messaging"
)

// Noon is in the store's hours. It takes orders for over nine hours more.
var Noon = fixture.Noon

// Setup is the world around the service.
type Setup struct {
	Clock ports.Clock
	// Publish gets each event once its transaction has committed.
	Publish        func(messaging.Event)
	PaymentBackend PaymentBackend

	UnitPrice        int64
	Offered, Ordered int
	AutoAccept       bool
	RefundsNoShows   bool
}

// Service is main-backend with one order. Its methods are what people and payment-backend can do, and return the refusals.
type Service struct {
	memory     *memory
	clock      ports.Clock
	routes     []messaging.Route
	ordering   *ordering.Service
	fulfilment *fulfilment.Service
	support    *support.Service
	payments   *payments.Service
	refunds    *refunds.Service
	deadlines  *deadlines.Service
}

// Start places the order.
func Start(ctx context.Context, setup Setup) (*Service, error) {
	m := &memory{trading: fixture.StoreDay(), offer: fixture.Offer(setup.UnitPrice, setup.Offered)}
	m.trading.Policy.AutoAccept = setup.AutoAccept
	clock, allOrders, allOffers, backend := setup.Clock, orders{memory: m}, offers{memory: m}, paymentBackend{peer: setup.PaymentBackend}
	past := &history.Service{Clock: clock, Orders: allOrders}
	desk := &orderdesk.Desk{
		Tx: transactor{m, setup.Publish}, Clock: clock, Rules: fixture.Rules, History: past,
		Days: days{memory: m}, Accounts: accounts{}, Orders: allOrders, Offers: allOffers, Ledger: salesLedger{m}, Outbox: outbox{memory: m},
		Notices: unheard{}, Ticks: unheard{}, Stock: &stockkeeper.Keeper{Offers: allOffers, Alerts: unheard{}, Events: unheard{}},
	}
	reports := &payments.Service{Desk: desk, History: past, Orders: allOrders, Alerts: alerts{memory: m}}
	s := &Service{
		memory: m, clock: clock, payments: reports, routes: events.Routes(reports),
		ordering:   &ordering.Service{Desk: desk, History: past, Clock: clock, Orders: allOrders, Offers: allOffers, Installation: installation{}},
		fulfilment: &fulfilment.Service{Desk: desk, History: past, Stores: stores{}, Orders: allOrders},
		support:    &support.Service{Desk: desk, History: past},
		deadlines:  &deadlines.Service{Desk: desk, Clock: clock, Due: dueOrders{m}},
		refunds: &refunds.Service{
			Desk: desk, History: past, Reports: reports, Clock: clock, Due: dueOrders{m}, Payments: backend, Patience: refunds.Patience(10 * time.Minute),
		},
	}
	s.SetNoShowPolicy(setup.RefundsNoShows)
	_, err := s.ordering.Place(ctx, uuid.New(), "", m.trading.StoreID, *s.basket(setup.Ordered))
	return s, err
}

// Order is the order as it is stored.
func (s *Service) Order() order.State { return s.memory.order }

// Stock is the offer's figures.
func (s *Service) Stock() stock.Level { return s.memory.offer.Level }

// Takings are the ledger's sales less its refunds.
func (s *Service) Takings() int64 { return s.memory.takings }

// AlertedOfOverpayment reports whether operators have been told that more than the charge went back.
func (s *Service) AlertedOfOverpayment() bool { return s.memory.overpaid }

// RunJobs makes one pass of the scheduled work.
func (s *Service) RunJobs(ctx context.Context) error {
	return errors.Join(s.deadlines.LapseHolds(ctx), s.deadlines.EndOverdueOrders(ctx), s.deadlines.CancelOrdersOfClosedDays(ctx), s.refunds.RequestAgain(ctx))
}

// SetNoShowPolicy is the seller editing the store.
func (s *Service) SetNoShowPolicy(refund bool) {
	s.memory.trading.Policy.NoShow = store.KeepOnNoShow
	if refund {
		s.memory.trading.Policy.NoShow = store.RefundOnNoShow
	}
}

// CloseEarly ends the day's sales.
func (s *Service) CloseEarly() (err error) {
	s.memory.trading.Day, err = s.memory.trading.CloseEarly("", "", s.clock.Now())
	return err
}

// SellElsewhere sells a unit to another customer, if one is on sale.
func (s *Service) SellElsewhere() error {
	if s.memory.offer.Available() == 0 {
		return stock.ErrSoldOut
	}
	s.memory.offer.Sold++
	return nil
}

func (s *Service) Accept(ctx context.Context) error {
	return errorOf(s.fulfilment.Accept(ctx, s.claim(), s.Order().ID, ""))
}

func (s *Service) Redeem(ctx context.Context) error {
	return errorOf(s.fulfilment.Redeem(ctx, s.claim(), string(s.Order().PickupCode)))
}

func (s *Service) CancelAsCustomer(ctx context.Context) error {
	return errorOf(s.ordering.Cancel(ctx, s.Order().CustomerID, s.Order().ID, ""))
}

func (s *Service) CancelAsSeller(ctx context.Context, restock bool) error {
	return errorOf(s.fulfilment.Cancel(ctx, s.claim(), s.Order().ID, "", restock))
}

// RefundAsSeller refunds that many units, or all that is left for none. So does RefundAsOperator.
func (s *Service) RefundAsSeller(ctx context.Context, units int) error {
	return errorOf(s.fulfilment.Refund(ctx, history.Found{State: s.Order()}, s.basket(units), ""))
}

func (s *Service) RefundAsOperator(ctx context.Context, units int) error {
	return errorOf(s.support.Refund(ctx, history.Found{State: s.Order()}, s.basket(units), ""))
}

func (s *Service) RetryRefund(ctx context.Context) error {
	return errorOf(s.refunds.Retry(ctx, s.Order().PaymentID, operator))
}

func (s *Service) TakeOverRefund(ctx context.Context) error {
	return errorOf(s.refunds.TakeOver(ctx, s.Order().PaymentID, operator))
}

func (s *Service) SettleRefund(ctx context.Context, amount *int64, key string, force bool) error {
	return errorOf(s.refunds.Settle(ctx, s.Order().PaymentID, ports.Settlement{Operator: operator, Amount: amount, Key: key, Force: force}))
}

const operator = "on-call"

func (s *Service) claim() store.Claim {
	return store.Claim{SellerID: s.memory.trading.SellerID, StoreID: s.memory.trading.StoreID}
}

func (s *Service) basket(units int) *order.Basket {
	basket, err := order.NewBasket([]order.Item{{ProductID: s.memory.offer.ProductID, Quantity: units}})
	if err != nil {
		return nil
	}
	return &basket
}

func errorOf(_ order.State, err error) error { return err }
