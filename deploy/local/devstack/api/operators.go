package api

import (
	"context"

	"lastcall/deploy/local/devstack/api/mainapi"
	"lastcall/deploy/local/devstack/api/paymentapi"
)

type (
	// DeadLetter and the types below it have the same form in both services.
	DeadLetter        = mainapi.DeadLetter
	OwedRefund        = mainapi.Refund
	Settlement        = mainapi.RefundSettlement
	UnconfirmedCharge = paymentapi.UnconfirmedCharge
)

// DeadLetters lists the open ones. Like the calls below, it needs the operator's token.
func (c Client) DeadLetters(ctx context.Context, serviceURL string) ([]DeadLetter, error) {
	return pages[DeadLetter](ctx, c)(mainapi.NewListDeadLettersRequest(serviceURL, nil))
}

// ResolveDeadLetter does "replay" or "discard".
func (c Client) ResolveDeadLetter(ctx context.Context, serviceURL, id, action string) (DeadLetter, error) {
	return Post[DeadLetter](ctx, c, serviceURL+"/api/ops/dead-letters/"+id+"/"+action, nil)
}

func (c Client) Refunds(ctx context.Context, serviceURL string, status RefundStatus) ([]OwedRefund, error) {
	return pages[OwedRefund](ctx, c)(mainapi.NewListRefundsRequest(serviceURL, &mainapi.ListRefundsParams{Status: status}))
}

func (c Client) RetryRefund(ctx context.Context, serviceURL, paymentID string) (OwedRefund, error) {
	return ok[OwedRefund](ctx, c)(mainapi.NewRetryRefundRequest(serviceURL, paymentID))
}

func (c Client) TakeOverRefund(ctx context.Context, serviceURL, paymentID string) (OwedRefund, error) {
	return ok[OwedRefund](ctx, c)(mainapi.NewTakeOverRefundRequest(serviceURL, paymentID))
}

func (c Client) CloseOverpayment(ctx context.Context, paymentID string, amount int64) (OwedRefund, error) {
	return ok[OwedRefund](ctx, c)(mainapi.NewCloseOverpaymentRequest(c.MainURL, paymentID, mainapi.Overpayment{Amount: amount}))
}

// SetPaidByStore says how much of what was settled the store has paid itself.
func (c Client) SetPaidByStore(ctx context.Context, paymentID string, amount int64) (mainapi.RefundPayers, error) {
	return ok[mainapi.RefundPayers](ctx, c)(mainapi.NewSetPaidByStoreRequest(c.MainURL, paymentID, mainapi.PaidByStore{Amount: amount}))
}

func (c Client) SettleRefund(ctx context.Context, serviceURL, paymentID string, settlement Settlement) (OwedRefund, error) {
	return ok[OwedRefund](ctx, c)(mainapi.NewSettleRefundRequest(serviceURL, paymentID, nil, settlement))
}

func (c Client) UnconfirmedCharges(ctx context.Context) ([]UnconfirmedCharge, error) {
	return pages[UnconfirmedCharge](ctx, c)(paymentapi.NewListUnconfirmedChargesRequest(c.PaymentURL, nil))
}

// CloseUnconfirmedCharge records what PortOne's console shows as charged.
func (c Client) CloseUnconfirmedCharge(ctx context.Context, paymentID string, charged int64) (UnconfirmedCharge, error) {
	return ok[UnconfirmedCharge](ctx, c)(paymentapi.NewCloseUnconfirmedChargeRequest(c.PaymentURL, paymentID, paymentapi.ChargeFinding{Charged: charged}))
}
