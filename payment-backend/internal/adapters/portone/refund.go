package portone

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/fault"
)

const providerError = "PG_PROVIDER"

// permanentRefusals are not tried again, since PortOne limits the number of attempts.
var permanentRefusals = []string{
	"CANCEL_TAX_AMOUNT_EXCEEDS_CANCELLABLE_TAX_AMOUNT",
	"CANCEL_TAX_FREE_AMOUNT_EXCEEDS_CANCELLABLE_TAX_FREE_AMOUNT",
	"INVALID_REQUEST",
	"MAX_CANCEL_COUNT_REACHED",
	"NEGATIVE_PROMOTION_ADJUSTED_CANCEL_AMOUNT",
	"PAYMENT_NOT_FOUND",
	"PROMOTION_DISCOUNT_RETAIN_OPTION_SHOULD_NOT_BE_CHANGED",
	"SUM_OF_PARTS_EXCEEDS_CANCEL_AMOUNT",
}

type cancelRequest struct {
	StoreID                  string    `json:"storeId"`
	Reason                   string    `json:"reason"`
	Amount                   money.KRW `json:"amount"`
	TaxFreeAmount            money.KRW `json:"taxFreeAmount,omitempty"`
	CurrentCancellableAmount money.KRW `json:"currentCancellableAmount"`
	SkipWebhook              bool      `json:"skipWebhook"`
}

// Refund sends the same key and body for the same instruction. It asks for no webhook, which would only repeat the answer.
func (c *Client) Refund(ctx context.Context, account merchant.Account, paymentID string, instruction payment.Instruction) (payment.Answer, error) {
	var reply struct {
		Cancellation cancellationJSON `json:"cancellation"`
	}
	err := c.post(ctx, account, "/payments/"+url.PathEscape(paymentID)+"/cancel", instruction.Key(paymentID), cancelRequest{
		StoreID:                  account.PortOneStoreID,
		Reason:                   reasonOf(instruction),
		Amount:                   instruction.Amount,
		TaxFreeAmount:            instruction.TaxFree,
		CurrentCancellableAmount: instruction.Balance,
		SkipWebhook:              true,
	}, &reply)
	if stated, ok := errors.AsType[*refusal](err); ok {
		return answerOf(stated)
	}
	if err != nil {
		return payment.Answer{}, err
	}
	switch id := plain(reply.Cancellation.ID); reply.Cancellation.Status {
	case cancelSucceeded:
		return payment.Answer{Outcome: payment.Succeeded, CancellationID: id}, nil
	case cancelRequested:
		return payment.Answer{Outcome: payment.Deferred, CancellationID: id}, nil
	case cancelFailed:
		return payment.Answer{Outcome: payment.RefusedForNow, Failure: payment.Failure{Kind: payment.ProviderRefused, Detail: cancelFailed}}, nil
	}
	return payment.Answer{}, fault.Unavailable(name, fmt.Errorf("unknown cancellation status %.64q", reply.Cancellation.Status))
}

func answerOf(stated *refusal) (payment.Answer, error) {
	answer := payment.Answer{Outcome: payment.RefusedForNow, Failure: payment.Failure{Kind: payment.Refused, Detail: stated.Error()}}
	switch {
	case stated.Type == "IDEMPOTENCY_OUTSTANDING_REQUEST": // The first request is still running.
		return payment.Answer{}, fault.Unavailable(name, stated)
	case stated.Type == providerError:
		answer.Failure.Kind = payment.ProviderRefused
	case slices.Contains(permanentRefusals, stated.Type):
		answer.Outcome = payment.RefusedForGood
	}
	return answer, nil
}
