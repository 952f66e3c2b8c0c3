package api

import "context"

// Purchase is all that a customer's browser does: order, check out, pay and confirm.
// It returns the order as it was placed, with the status that the confirmation gave.
func (c Client) Purchase(ctx context.Context, storeID string, line Line, webhook bool) (Order, error) {
	order, err := c.PlaceOrder(ctx, storeID, line)
	if err != nil {
		return order, err
	}
	checkout, err := c.Checkout(ctx, order.ID)
	if err != nil {
		return order, err
	}
	if err := c.Pay(ctx, Attempt{PortOne: checkout.PortOne, Webhook: &webhook}); err != nil {
		return order, err
	}
	confirmation, err := c.Confirm(ctx, order.PaymentID)
	order.Status = confirmation.OrderStatus
	return order, err
}
