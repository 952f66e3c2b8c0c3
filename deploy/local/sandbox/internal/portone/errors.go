package portone

import "net/http"

// Error is a refusal in PortOne's shape.
type Error struct {
	Status    int    `json:"-"`
	Type      string `json:"type"`
	Message   string `json:"message"`
	PGCode    string `json:"pgCode,omitempty"`
	PGMessage string `json:"pgMessage,omitempty"`
}

func (e *Error) Error() string { return e.Message }

var (
	errUnauthorized    = &Error{Status: http.StatusUnauthorized, Type: "UNAUTHORIZED", Message: "the API secret is not valid"}
	errForbidden       = &Error{Status: http.StatusForbidden, Type: "FORBIDDEN", Message: "this secret has no access to that store"}
	errStoreNotFound   = &Error{Status: http.StatusNotFound, Type: "STORE_NOT_FOUND", Message: "there is no such store"}
	errChannelNotFound = &Error{Status: http.StatusNotFound, Type: "CHANNEL_NOT_FOUND", Message: "the store has no such channel"}
	errPaymentNotFound = &Error{Status: http.StatusNotFound, Type: "PAYMENT_NOT_FOUND", Message: "there is no such payment"}
	errProvider        = &Error{
		Status: http.StatusBadGateway, Type: "PG_PROVIDER", Message: "the payment provider refused",
		PGCode: "PROVIDER_ERROR", PGMessage: "취소할 수 없는 거래입니다",
	}

	errAlreadyPaid        = conflict("ALREADY_PAID", "the payment has already been made")
	errNotPaid            = conflict("PAYMENT_NOT_PAID", "the payment has not been made")
	errAlreadyCancelled   = conflict("PAYMENT_ALREADY_CANCELLED", "the payment has been cancelled in full")
	errBalanceDiffers     = conflict("CANCELLABLE_AMOUNT_CONSISTENCY_BROKEN", "currentCancellableAmount is not the balance")
	errAmountTooLarge     = conflict("CANCEL_AMOUNT_EXCEEDS_CANCELLABLE_AMOUNT", "the amount is more than can be cancelled")
	errPartsTooLarge      = conflict("SUM_OF_PARTS_EXCEEDS_CANCEL_AMOUNT", "taxFreeAmount and vatAmount are more than the amount")
	errTaxableTooLarge    = conflict("CANCEL_TAX_AMOUNT_EXCEEDS_CANCELLABLE_TAX_AMOUNT", "the taxable part is more than can be cancelled")
	errExemptTooLarge     = conflict("CANCEL_TAX_FREE_AMOUNT_EXCEEDS_CANCELLABLE_TAX_FREE_AMOUNT", "the exempt part is more than can be cancelled")
	errTooManyCancels     = conflict("MAX_CANCEL_COUNT_REACHED", "the payment takes no more cancel attempts")
	errKeyInFlight        = conflict("IDEMPOTENCY_OUTSTANDING_REQUEST", "a request with this key is still running")
	errNothingRequested   = conflict("NO_REQUESTED_CANCELLATION", "no cancellation of this payment is waiting for its result")
	errRegistrationBroken = conflict("PRE_REGISTRATION_MISMATCH", "the amount or currency is not the one that was registered")
)

func conflict(kind, message string) *Error {
	return &Error{Status: http.StatusConflict, Type: kind, Message: message}
}

func invalid(message string) *Error {
	return &Error{Status: http.StatusBadRequest, Type: "INVALID_REQUEST", Message: message}
}
