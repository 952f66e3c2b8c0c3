// Package sagatest runs main-backend's use cases for one store's orders and books on ports in memory, for the property test that joins both services.
// No service links it.
package sagatest

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/messaging"
)

// Noon is in the store's hours. It takes orders for over nine hours more.
var Noon = fixture.Noon

// Setup is the world around the service.
type Setup struct {
	Store *Store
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
	purchases  *ordering.Purchases
	counting   *catalog.Counting
	fulfilment *ordering.Fulfilment
	support    *ordering.Support
	payments   *ordering.Payments
	refunds    *ordering.Refunds
	deadlines  *ordering.Deadlines
	afterSale
}

// Start places the order, on a day of the store's that has no other.
func Start(ctx context.Context, setup Setup) (*Service, error) {
	m := &memory{storeDay: fixture.StoreDay(), offer: fixture.Offer(money.KRW(setup.UnitPrice), setup.Offered)}
	m.storeDay.StoreID, m.storeDay.Window = setup.Store.books.shop.ID, fixture.StoreDetails().Schedule.Next(calendar.Window{}, setup.Clock.Now())
	m.storeDay.Policy.AutoAccept = setup.AutoAccept
	clock, allOrders, allOffers, backend := setup.Clock, orders{memory: m}, offers{memory: m}, paymentBackend{peer: setup.PaymentBackend}
	history, viewer := &ordering.History{Orders: allOrders}, &ordering.Viewer{Clock: clock, Rules: fixture.Rules, Profiles: ignored{}, Staff: ignored{}}
	updater := &ordering.Updater{
		Tx: transactor{memory: m, books: setup.Store.books, publish: setup.Publish}, Clock: clock, Rules: fixture.Rules,
		Days: days{memory: m, shop: setup.Store}, Accounts: accounts{}, Orders: allOrders, Ledger: salesLedger{memory: m},
		Archiver:    &ordering.Archiver{Clock: clock, After: math.MaxInt64},
		Inventory:   &catalog.Inventory{Offers: allOffers, Subscriber: ignored{}, Events: ignored{}},
		Subscribers: []orderingports.Subscriber{&ordering.RefundAnnouncer{Outbox: outbox{memory: m}}, setup.Store.bookkeeper},
	}
	refunder := &ordering.Refunder{Updater: updater, Viewer: viewer}
	payments := &ordering.Payments{Updater: updater, History: history, Orders: allOrders, Alerts: alerts{memory: m}}
	s := &Service{
		memory: m, clock: clock, payments: payments, routes: events.Routes(payments), afterSale: newAfterSale(m, updater, history),
		counting: newCounting(m, updater, setup.Store.books),
		purchases: &ordering.Purchases{
			Updater: updater, History: history, Viewer: viewer, Clock: clock, Orders: allOrders, Gate: ignored{}, Installation: installation{},
		},
		fulfilment: &ordering.Fulfilment{
			Updater: updater, History: history, Viewer: viewer, Refunder: refunder, Guard: &catalog.Guard{Stores: stores{}}, Orders: allOrders,
		},
		support:   &ordering.Support{History: history, Viewer: viewer, Refunder: refunder, Erasure: ignored{}},
		deadlines: &ordering.Deadlines{Updater: updater, Clock: clock, Due: dueOrders{m}},
		refunds: &ordering.Refunds{
			Updater: updater, History: history, Payments: payments, Clock: clock, Due: dueOrders{m}, Backend: backend, Books: setup.Store.bookkeeper,
			RetryAfter: ordering.RefundRetryAfter(10 * time.Minute),
		},
	}
	s.SetNoShowPolicy(setup.RefundsNoShows)
	customer := access.Actor{Role: access.Customer, AccountID: uuid.New()}
	return s, s.purchases.Place(ctx, customer, ordering.Wish{StoreID: m.storeDay.StoreID, Items: s.items(setup.Ordered)}, app.Request[ordering.View]{Reply: ignored{}})
}

// Order is the order as it is stored.
func (s *Service) Order() order.State { return s.memory.order }

// Stock is the offer's figures.
func (s *Service) Stock() stock.Level { return s.memory.offer.Level }

// Takings are the ledger's sales less its refunds.
func (s *Service) Takings() int64 { return int64(s.memory.takings) }

// AlertedOfOverpayment reports whether operators have been told that more than the charge went back.
func (s *Service) AlertedOfOverpayment() bool { return s.memory.overpaid }

// RunJobs makes one pass of the scheduled work.
func (s *Service) RunJobs(ctx context.Context) error {
	return errors.Join(s.incidents.FollowUp(ctx), s.complaints.MoveOverdue(ctx),
		s.deadlines.LapseHolds(ctx), s.deadlines.EndOverdueOrders(ctx), s.deadlines.CancelOrdersOfClosedDays(ctx), s.refunds.RequestAgain(ctx))
}

// SetNoShowPolicy is the seller editing the store.
func (s *Service) SetNoShowPolicy(refund bool) {
	s.memory.storeDay.Policy.NoShow = store.KeepOnNoShow
	if refund {
		s.memory.storeDay.Policy.NoShow = store.RefundOnNoShow
	}
}

// CloseEarly ends the day's sales.
func (s *Service) CloseEarly() (err error) {
	s.memory.storeDay.Day, err = s.memory.storeDay.CloseEarly("", "", s.clock.Now())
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
	return errorOf(s.fulfilment.Accept(ctx, s.seller(), s.memory.storeDay.StoreID, s.Order().ID, ""))
}

func (s *Service) Redeem(ctx context.Context) error {
	return errorOf(s.fulfilment.Redeem(ctx, s.seller(), s.memory.storeDay.StoreID, string(s.Order().PickupCode), app.Request[ordering.View]{Reply: ignored{}}))
}

func (s *Service) CancelAsCustomer(ctx context.Context) error {
	return errorOf(s.purchases.Cancel(ctx, s.customer(), s.Order().ID, ""))
}

func (s *Service) CancelAsSeller(ctx context.Context, restock bool) error {
	return errorOf(s.fulfilment.Cancel(ctx, s.seller(), s.memory.storeDay.StoreID, s.Order().ID, "", restock))
}

// RefundAsSeller refunds that many units, or all that is left for none. So does RefundAsOperator.
func (s *Service) RefundAsSeller(ctx context.Context, units int) error {
	return errorOf(s.fulfilment.Refund(ctx, s.seller(), s.memory.storeDay.StoreID, s.Order().ID, s.refund(units)))
}

func (s *Service) RefundAsOperator(ctx context.Context, units int) error {
	return errorOf(s.support.Refund(ctx, operator, s.Order().PaymentID, s.refund(units), false))
}

func (s *Service) RetryRefund(ctx context.Context) error {
	return errorOf(s.refunds.Retry(ctx, operator, s.Order().PaymentID))
}

func (s *Service) TakeOverRefund(ctx context.Context) error {
	return errorOf(s.refunds.TakeOver(ctx, operator, s.Order().PaymentID))
}

func (s *Service) SettleRefund(ctx context.Context, amount *int64, key string, force bool) error {
	return errorOf(s.refunds.Settle(ctx, operator, s.Order().PaymentID, orderingports.Settlement{Amount: (*money.KRW)(amount), Key: key, Force: force}))
}

func (s *Service) SetPaidByStore(ctx context.Context, total int64) error {
	return errorOf(s.refunds.SetPaidByStore(ctx, operator, s.Order().PaymentID, money.KRW(total)))
}

var (
	operator = access.AdminNamed("on-call")
	peer     = access.Actor{Role: access.PaymentBackend}
)

func (s *Service) customer() access.Actor {
	return access.Actor{Role: access.Customer, AccountID: s.Order().CustomerID}
}

func (s *Service) seller() access.Actor {
	return access.Actor{Role: access.Seller, AccountID: s.memory.storeDay.SellerID}
}

func (s *Service) items(units int) []order.Item {
	if units == 0 {
		return nil
	}
	return []order.Item{{ProductID: s.memory.offer.ProductID, Quantity: units}}
}

func (s *Service) refund(units int) ordering.RefundRequest {
	return ordering.RefundRequest{Request: app.Request[ordering.View]{Reply: ignored{}}, RefundTerms: order.RefundTerms{Items: s.items(units)}}
}

func errorOf[T any](_ T, err error) error { return err }
