package mainclient

import (
	"context"
	"net/url"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/adapters/events"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
)

type orderChanges struct {
	Since      time.Time `json:"since"`
	PaymentIDs []string  `json:"payment_ids"`
	Mark       string    `json:"mark"`
}

func (c *Client) ChangedSince(ctx context.Context, typed string) (ports.OrderChanges, error) {
	var answer orderChanges
	err := c.audits.Get(ctx, "/order-records?since="+url.QueryEscape(typed), &answer)
	return ports.OrderChanges(answer), err
}

type orderRecord struct {
	checkoutResponse
	CustomerID      uuid.UUID           `json:"customer_id"`
	Status          payment.OrderStatus `json:"status"`
	Charged         money.KRW           `json:"charged"`
	RefundTotal     money.KRW           `json:"refund_total"`
	Reason          string              `json:"reason"`
	Refunded        money.KRW           `json:"refunded"`
	ConsoleRefunded money.KRW           `json:"console_refunded"`
	SettledOutside  money.KRW           `json:"settled_outside"`
	Sequence        int64               `json:"sequence"`
	ErrorKind       payment.FailureKind `json:"error_kind"`
	ErrorDetail     string              `json:"error_detail"`
	TakenOver       bool                `json:"taken_over"`
	RefundSteps     events.RefundSteps  `json:"refund_steps,omitempty"`
}

func (r orderRecord) order() payment.Order {
	known := payment.Totals{Refunded: r.Refunded, Console: r.ConsoleRefunded, SettledOutside: r.SettledOutside}
	order := payment.Order{
		Hold: r.hold(), CustomerID: r.CustomerID, Status: r.Status, Charged: r.Charged,
		Refund: payment.Request{Total: r.RefundTotal, Reason: r.Reason, Known: &known, Sequence: r.Sequence, Steps: r.RefundSteps.Steps()},
	}
	if r.TakenOver {
		order.TakenOver = payment.Failure{Kind: r.ErrorKind, Detail: r.ErrorDetail}
	}
	return order
}

func (c *Client) ByPayment(ctx context.Context, paymentID string) (payment.Order, error) {
	var answer orderRecord
	err := c.audits.Get(ctx, "/order-records/"+url.PathEscape(paymentID), &answer)
	return answer.order(), err
}

type recoverOrderRequest struct {
	Charge events.Captured      `json:"charge"`
	Report events.PaymentReport `json:"report"`
}

func (c *Client) Recover(ctx context.Context, state payment.State) (payment.Order, error) {
	var answer orderRecord
	request := recoverOrderRequest{Charge: events.NewCaptured(state), Report: events.NewReport(state)}
	err := c.audits.Post(ctx, "/order-records/"+url.PathEscape(state.ID)+"/recovery", request, &answer)
	return answer.order(), err
}
