package api

import "context"

// regular says enough for every gateway.
var regular = Buyer{Name: "단골", Phone: "010-0000-0000", Email: "regular@example.com"}

// Purchase is all that a customer's browser does: order, check out, pay and confirm.
// It returns the order as it was placed, with the status that the confirmation gave.
func (c Client) Purchase(ctx context.Context, storeID string, line Line, webhook bool) (Order, error) {
	order, err := c.PlaceOrder(ctx, storeID, line)
	if err != nil {
		return order, err
	}
	checkout, err := c.CheckoutWith(ctx, order.ID, Choices{Customer: regular})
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
