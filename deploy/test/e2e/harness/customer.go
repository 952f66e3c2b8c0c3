package harness

import (
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack/api"
)

const signInsAtOnce = 8

// Customer is a signed-in customer's client.
type Customer struct {
	api.Client
	w *World
}

// Customer signs in a new customer.
func (w *World) Customer() *Customer {
	w.t.Helper()
	return w.Customers(1)[0]
}

// CustomerAs signs in a customer whom the test has described.
func (w *World) CustomerAs(person api.Person) *Customer {
	w.t.Helper()
	return &Customer{Client: w.As(Must(w.SignIn(w.ctx, person))(w.t).AccessToken), w: w}
}

// Customers signs in many.
func (w *World) Customers(count int) []*Customer {
	w.t.Helper()
	customers := make([]*Customer, count)
	var signIns errgroup.Group
	signIns.SetLimit(signInsAtOnce)
	for i := range customers {
		signIns.Go(func() error {
			tokens, err := w.SignIn(w.ctx, Stranger(api.Customer))
			customers[i] = &Customer{Client: w.As(tokens.AccessToken), w: w}
			return err
		})
	}
	require.NoError(w.t, signIns.Wait())
	return customers
}

// Hold orders some units of one product.
func (c *Customer) Hold(item Item, quantity int) api.Order {
	c.w.t.Helper()
	return Must(c.PlaceOrder(c.w.ctx, item.Shop.ID, item.Times(quantity)))(c.w.t)
}

// OpenWindow checks the order out, and returns what PortOne's window is opened with.
func (c *Customer) OpenWindow(order api.Order) api.Window {
	c.w.t.Helper()
	return Must(c.Checkout(c.w.ctx, order.ID))(c.w.t).PortOne
}

// Attempt is what the customer does in the window.
func (c *Customer) Attempt(attempt api.Attempt) {
	c.w.t.Helper()
	require.NoError(c.w.t, c.Pay(c.w.ctx, attempt))
}

// PayFor checks out, pays and confirms, and returns the order once it is sold.
func (c *Customer) PayFor(order api.Order) api.Order {
	c.w.t.Helper()
	return c.PayWith(order, api.Choices{})
}

// PayWith is PayFor with the customer's choices.
func (c *Customer) PayWith(order api.Order, choices api.Choices) api.Order {
	c.w.t.Helper()
	c.Attempt(api.Attempt{PortOne: Must(c.CheckoutWith(c.w.ctx, order.ID, choices))(c.w.t).PortOne})
	Must(c.Confirm(c.w.ctx, order.PaymentID))(c.w.t)
	return c.Await(order, api.Paid, api.Accepted)
}

// Buy is Hold and PayFor.
func (c *Customer) Buy(item Item, quantity int) api.Order {
	c.w.t.Helper()
	return c.PayFor(c.Hold(item, quantity))
}

// Reload reads the order as it is now.
func (c *Customer) Reload(order api.Order) api.Order {
	c.w.t.Helper()
	return Must(c.Order(c.w.ctx, order.ID))(c.w.t)
}

// Await returns the order once it has one of the statuses.
func (c *Customer) Await(order api.Order, statuses ...api.OrderStatus) api.Order {
	c.w.t.Helper()
	return c.await(order.ID, func(t *assert.CollectT, order api.Order) { assert.Contains(t, statuses, order.Status) })
}

// AwaitRefund returns the order once its refund has the status.
func (c *Customer) AwaitRefund(order api.Order, status api.RefundStatus) api.Order {
	c.w.t.Helper()
	return c.await(order.ID, func(t *assert.CollectT, order api.Order) { assert.Equal(t, status, order.Refund.Status, "%+v", order) })
}

// AwaitFullRefund waits for a cancelled order whose whole total the gateway has given back, in one refund.
func (c *Customer) AwaitFullRefund(order api.Order) api.Order {
	c.w.t.Helper()
	order = c.AwaitRefund(order, api.RefundCompleted)
	assert.Equal(c.w.t, api.Cancelled, order.Status)
	books := c.w.BooksOf(order)
	assert.Equal(c.w.t, [3]int64{order.Total, order.Total, 1}, [3]int64{books.Charged, books.Refunded, int64(books.RefundCount)},
		"charged, refunded and the number of refunds")
	return order
}

func (c *Customer) await(orderID string, check func(*assert.CollectT, api.Order)) (order api.Order) {
	c.w.t.Helper()
	Eventually(c.w.t, func(t *assert.CollectT) {
		order = Must(c.Order(c.w.ctx, orderID))(t)
		check(t, order)
	})
	return order
}
