package chaos

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
)

// outcome is the final state, as the APIs and the gateway show it.
type outcome struct {
	// orders are by id, books by payment id, and settled has each store's net takings.
	orders map[string]api.Order
	books  map[string]api.Books
	// onMarketplace has the payments that the gateway has under the marketplace's account.
	onMarketplace map[string]bool
	stock         []api.Stock
	settled       map[string]int64
	notices       map[notice]int
	// charted has each product's units by its candles, less those that were refunded.
	charted map[string]int
	// stuck names the queues that have not been emptied.
	stuck       []string
	deadLetters []api.DeadLetter
	// unverified names the payments that the services cannot ask the gateway about.
	unverified []string
	finances
}

type notice struct {
	OrderID string `json:"order_id"`
	Kind    string `json:"kind"`
}

// judgeTrade makes one reading.
func (m *market) judgeTrade(ctx context.Context) (Report, error) {
	final, err := m.readOutcome(ctx)
	if err != nil {
		return Report{}, err
	}
	return Report{Counts: count(m.told(), final), Violations: check(m.told(), final)}, m.doPeoplesPart(ctx, final)
}

// readMoney reads the messages, the orders and the gateway's books.
func (m *market) readMoney(ctx context.Context) (outcome, error) {
	final := outcome{orders: map[string]api.Order{}, books: map[string]api.Books{}, onMarketplace: map[string]bool{}}
	for _, service := range []string{m.sandbox.MainURL, m.sandbox.PaymentURL} {
		if err := final.readMessages(ctx, m.operator, service); err != nil {
			return final, err
		}
	}
	for _, s := range m.shops {
		if err := final.readShop(ctx, s); err != nil {
			return final, err
		}
	}
	if m.plan.Scenario == Upgrade {
		return final, nil // The marketplace has no account.
	}
	payments, err := m.sandbox.MerchantBooks(ctx, m.account)
	for _, books := range payments {
		final.books[books.PaymentID], final.onMarketplace[books.PaymentID] = books, true
	}
	return final, err
}

func (m *market) readOutcome(ctx context.Context) (outcome, error) {
	final, err := m.readMoney(ctx)
	if err != nil {
		return final, err
	}
	final.settled, final.notices, final.charted = map[string]int64{}, map[notice]int{}, map[string]int{}
	firstDate := m.openedAt.In(m.zone).Format(time.DateOnly)
	for _, s := range m.shops {
		if err := cmp.Or(final.readDay(ctx, s, firstDate), final.readCandles(ctx, s, firstDate)); err != nil {
			return final, err
		}
	}
	for _, customer := range m.customers {
		inbox, err := api.All[notice](ctx, customer, customer.Main("/me/notices"))
		if err != nil {
			return final, err
		}
		for _, n := range inbox {
			final.notices[n]++
		}
	}
	if len(check(m.told(), final)) > 0 {
		return final, nil // The audit asks the gateway about every payment, so it waits until all else holds.
	}
	audit, err := m.operator.Audit(ctx)
	final.unverified = audit.UnverifiedPayments
	return final, err
}

func (o *outcome) readMessages(ctx context.Context, operator api.Client, service string) error {
	health, err := operator.Health(ctx, service)
	if err != nil {
		return err
	}
	if health.Outbox.Pending > 0 {
		o.stuck = append(o.stuck, fmt.Sprintf("%d events are in the outbox of %s", health.Outbox.Pending, service))
	}
	for _, consumer := range health.Consumers {
		if !consumer.Running || consumer.Lag == nil || *consumer.Lag > 0 {
			o.stuck = append(o.stuck, "the consumer of "+consumer.Topic+" has not caught up")
		}
	}
	letters, err := operator.DeadLetters(ctx, service)
	o.deadLetters = append(o.deadLetters, letters...)
	return err
}

func (o *outcome) readShop(ctx context.Context, s *shop) error {
	orders, err := s.seller.StoreOrders(ctx, s.id)
	if err != nil {
		return err
	}
	for _, order := range orders {
		o.orders[order.ID] = order
	}
	if s.arrangement == onTheMarketplaces {
		return nil
	}
	payments, err := s.seller.MerchantBooks(ctx, s.merchant)
	for _, books := range payments {
		o.books[books.PaymentID] = books
	}
	return err
}

func (o *outcome) readDay(ctx context.Context, s *shop, firstDate string) error {
	today, err := s.seller.Dashboard(ctx, s.id)
	if err != nil {
		return err
	}
	o.stock = append(o.stock, today.Offers...)
	settlement, err := api.Get[struct{ Net int64 }](ctx, s.seller, s.seller.Main("/seller/stores/%s/settlement?from=%s&to=%s", s.id, firstDate, today.BusinessDate))
	o.settled[s.id] = settlement.Net
	return err
}

func (o *outcome) readCandles(ctx context.Context, s *shop, firstDate string) error {
	for _, id := range []string{s.plenty, s.scarce, s.doomed} {
		days, err := api.All[mainapi.Candle](ctx, s.seller, s.seller.Main("/seller/stores/%s/products/%s/candles?interval=1d&from=%s", s.id, id, firstDate))
		if err != nil {
			return err
		}
		units := 0
		for _, candle := range days {
			units += int(candle.Units - candle.RefundedUnits)
		}
		o.charted[id] = units
	}
	return nil
}
