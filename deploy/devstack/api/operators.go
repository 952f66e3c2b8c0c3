package api

import "context"

// DeadLetter is an event that a service could not handle.
type DeadLetter struct {
	ID       string `json:"id"`
	Topic    string `json:"topic"`
	Key      string `json:"key"`
	Reason   string `json:"reason"`
	Attempts int    `json:"attempts"`
	Payload  string `json:"payload"`
	Status   string `json:"status"`
}

// OwedRefund is a refund as operators see it.
type OwedRefund struct {
	PaymentID      string       `json:"payment_id"`
	Status         RefundStatus `json:"status"`
	Amount         int64        `json:"amount"`
	Refunded       int64        `json:"refunded"`
	SettledOutside int64        `json:"settled_outside"`
	ErrorKind      string       `json:"error_kind"`
	ErrorDetail    string       `json:"error_detail"`
	TakenOver      bool         `json:"taken_over"`
	Overpaid       int64        `json:"overpaid"`
}

// Settlement is an operator's note of a transfer. Without an amount it is of all that is owed.
type Settlement struct {
	Amount int64  `json:"amount,omitempty"`
	Note   string `json:"note,omitempty"`
	Force  bool   `json:"force,omitempty"`
}

// UnconfirmedCharge is a payment that a webhook called paid, and that PortOne cannot be asked about.
type UnconfirmedCharge struct {
	PaymentID string `json:"payment_id"`
	Status    string `json:"status"`
	Amount    int64  `json:"amount"`
}

// DeadLetters lists the open ones. Like the calls below, it needs the operator's token.
func (c Client) DeadLetters(ctx context.Context, serviceURL string) ([]DeadLetter, error) {
	return All[DeadLetter](ctx, c, serviceURL+"/api/ops/dead-letters")
}

// ResolveDeadLetter does "replay" or "discard".
func (c Client) ResolveDeadLetter(ctx context.Context, serviceURL, id, action string) (DeadLetter, error) {
	return Post[DeadLetter](ctx, c, serviceURL+"/api/ops/dead-letters/"+id+"/"+action, nil)
}

func (c Client) Refunds(ctx context.Context, serviceURL string, status RefundStatus) ([]OwedRefund, error) {
	return All[OwedRefund](ctx, c, serviceURL+"/api/ops/refunds?status="+string(status))
}

func (c Client) RetryRefund(ctx context.Context, serviceURL, paymentID string) (OwedRefund, error) {
	return Post[OwedRefund](ctx, c, serviceURL+"/api/ops/refunds/"+paymentID+"/retry", nil)
}

func (c Client) TakeOverRefund(ctx context.Context, serviceURL, paymentID string) (OwedRefund, error) {
	return Post[OwedRefund](ctx, c, serviceURL+"/api/ops/refunds/"+paymentID+"/take-over", nil)
}

func (c Client) SettleRefund(ctx context.Context, serviceURL, paymentID string, settlement Settlement) (OwedRefund, error) {
	return Post[OwedRefund](ctx, c, serviceURL+"/api/ops/refunds/"+paymentID+"/settle", settlement)
}

func (c Client) UnconfirmedCharges(ctx context.Context) ([]UnconfirmedCharge, error) {
	return All[UnconfirmedCharge](ctx, c, c.PaymentURL+"/api/ops/unconfirmed-charges")
}

// CloseUnconfirmedCharge records what PortOne's console shows as charged.
func (c Client) CloseUnconfirmedCharge(ctx context.Context, paymentID string, charged int64) (UnconfirmedCharge, error) {
	return Post[UnconfirmedCharge](ctx, c, c.PaymentURL+"/api/ops/unconfirmed-charges/"+paymentID+"/close", map[string]int64{"charged": charged})
}
