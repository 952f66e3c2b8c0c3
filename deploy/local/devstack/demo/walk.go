package demo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"lastcall/deploy/local/devstack/api"
)

// walk is one run of the demo. Its client prints every request; quiet is for polling.
type walk struct {
	client, quiet api.Client
	out           io.Writer
}

// purchase is a paid order and whose it is.
type purchase struct {
	customer api.Client
	order    api.Order
}

// Walk buys and collects a meal, closes a store on paid orders, and does so again while PortOne is down.
// It opens stores of its own and takes them off the list again, so it can be repeated.
func Walk(ctx context.Context, client api.Client, out io.Writer) error {
	w := walk{client: client, quiet: client, out: out}
	w.client.Trace = func(e api.Exchange) { printExchange(out, e) }

	w.chapter("1. A meal, from listing to pickup")
	bakery, err := w.openStore(ctx, "Demo Bakery")
	if err != nil {
		return err
	}
	if err := w.buyAndCollect(ctx, bakery); err != nil {
		return err
	}
	w.chapter("2. The store closes early, and its customers get their money back")
	if err := w.closeAndRefund(ctx, bakery); err != nil {
		return err
	}
	w.chapter("3. Another store closes while PortOne is down")
	branch, err := w.openStore(ctx, "Demo Bakery, second branch")
	if err != nil {
		return err
	}
	if err := w.closeDuringOutage(ctx, branch); err != nil {
		return err
	}
	w.say("The seller unpublishes both stores, so that customers no longer find them.")
	for _, s := range []api.Shop{bakery, branch} {
		if err := s.Seller.Do(ctx, http.MethodPost, client.Main("/seller/stores/%s/unpublish", s.ID), nil, http.StatusOK); err != nil {
			return err
		}
	}
	w.chapter("Done: one meal was collected, and every other charge was refunded exactly once")
	return nil
}

func (w walk) openStore(ctx context.Context, name string) (api.Shop, error) {
	w.say("A seller signs in, describes a store, connects a PortOne account, lists a product and publishes.")
	now, err := w.quiet.Now(ctx)
	if err != nil {
		return api.Shop{}, err
	}
	s := shop{gateway: shops[0].gateway, store: shops[0].store, products: shops[0].products[:1]}
	s.store.Name, s.store.TimeZone, s.store.Hours = name, api.NoonZone(now), api.EveryDay("09:00", "11:00", "20:00", "21:00")
	return s.open(ctx, w.client, "demo-seller")
}

func (w walk) buyAndCollect(ctx context.Context, s api.Shop) error {
	bought, err := w.buy(ctx, s, "demo-customer-1")
	if err != nil {
		return err
	}
	w.say("The seller accepts the order, and redeems the code that the customer shows.")
	if _, err := s.Seller.Accept(ctx, s.ID, bought.order.ID); err != nil {
		return err
	}
	if _, err := s.Seller.Redeem(ctx, s.ID, bought.order.PickupCode); err != nil {
		return err
	}
	_, err = s.Seller.Dashboard(ctx, s.ID)
	return err
}

func (w walk) closeAndRefund(ctx context.Context, s api.Shop) error {
	purchases, err := w.buyTwice(ctx, s)
	if err != nil {
		return err
	}
	w.say("The closing is answered at once. The orders follow in the background.")
	if err := s.Seller.CloseStore(ctx, s.ID, "The oven broke"); err != nil {
		return err
	}
	return w.showRefunds(ctx, purchases, api.RefundCompleted)
}

func (w walk) closeDuringOutage(ctx context.Context, s api.Shop) error {
	purchases, err := w.buyTwice(ctx, s)
	if err != nil {
		return err
	}
	w.say("PortOne goes down, and then the store closes. The refunds are recorded as owed; no money moves.")
	if err := w.client.SetFaults(ctx, api.Faults{Down: true}); err != nil {
		return err
	}
	if err = s.Seller.CloseStore(ctx, s.ID, "A power cut"); err == nil {
		err = w.showRefunds(ctx, purchases, api.RefundPending)
	}
	w.say("PortOne comes back. Nobody has to do anything.")
	// Also after Ctrl-C: the outage must not outlast the demo.
	if err := errors.Join(err, w.client.SetFaults(context.WithoutCancel(ctx), api.Faults{})); err != nil {
		return err
	}
	return w.showRefunds(ctx, purchases, api.RefundCompleted)
}

func (w walk) buyTwice(ctx context.Context, s api.Shop) ([]purchase, error) {
	first, err := w.buy(ctx, s, "demo-customer-2")
	if err != nil {
		return nil, err
	}
	second, err := w.buy(ctx, s, "demo-customer-3")
	return []purchase{first, second}, err
}

func (w walk) buy(ctx context.Context, s api.Shop, name string) (purchase, error) {
	w.say(name + " signs in, orders, pays in PortOne's window and confirms.")
	tokens, err := w.client.SignIn(ctx, api.Person{Role: api.Customer, Name: name, Provider: "kakao"})
	if err != nil {
		return purchase{}, err
	}
	customer := w.client.As(tokens.AccessToken)
	store, err := customer.Store(ctx, s.ID)
	if err != nil {
		return purchase{}, err
	}
	if len(store.Offers) == 0 {
		return purchase{}, errors.New("the store is published and has nothing on offer")
	}
	order, err := customer.PlaceOrder(ctx, s.ID, api.Line{ProductID: store.Offers[0].ProductID, Quantity: 1})
	if err != nil {
		return purchase{}, err
	}
	checkout, err := customer.Checkout(ctx, order.ID)
	if err != nil {
		return purchase{}, err
	}
	if err := w.client.Pay(ctx, api.Attempt{PortOne: checkout.PortOne}); err != nil {
		return purchase{}, err
	}
	if _, err := customer.Confirm(ctx, checkout.PaymentID); err != nil {
		return purchase{}, err
	}
	return purchase{customer: customer, order: order}.once(ctx, "paid", func(o api.Order) bool { return o.Status == api.Paid })
}

// showRefunds waits for each order's refund to reach a status, and holds it against the gateway's own books.
func (w walk) showRefunds(ctx context.Context, purchases []purchase, status api.RefundStatus) error {
	for _, p := range purchases {
		p, err := p.once(ctx, "refund "+string(status), func(o api.Order) bool { return o.Refund.Status == status })
		if err != nil {
			return err
		}
		books, err := w.client.Books(ctx, p.order.PaymentID)
		if err != nil {
			return err
		}
		if books.Refunded != p.order.Refund.Refunded || books.RefundCount > 1 {
			return fmt.Errorf("order %s shows %+v, and PortOne %+v", p.order.ID, p.order.Refund, books)
		}
		w.say(fmt.Sprintf("The order is %s and its refund is %s: PortOne has given back %d of %d won.",
			p.order.Status, status, books.Refunded, books.Charged))
	}
	return nil
}

// once polls the order in silence until it is as wanted, and then reads it aloud.
func (p purchase) once(ctx context.Context, state string, wanted func(api.Order) bool) (purchase, error) {
	quiet := p.customer
	quiet.Trace = nil
	err := poll(fmt.Sprintf("order %s to show %q", p.order.ID, state), func() (bool, error) {
		order, err := quiet.Order(ctx, p.order.ID)
		return wanted(order), err
	})
	if err == nil {
		p.order, err = p.customer.Order(ctx, p.order.ID)
	}
	return p, err
}

func (w walk) chapter(title string) { fmt.Fprintf(w.out, "\n== %s ==\n", title) }

func (w walk) say(text string) { fmt.Fprintf(w.out, "\n# %s\n", text) }
