package portone

import (
	"fmt"
	"regexp"
	"time"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
)

const (
	cancelSucceeded = "SUCCEEDED"
	cancelRequested = "REQUESTED"
	cancelFailed    = "FAILED"
)

// ourReason is the only sign that Lastcall sent a cancellation: a shop's other systems use the same API.
var ourReason = regexp.MustCompile(`^Lastcall refund \d+$`)

func reasonOf(instruction payment.Instruction) string {
	return fmt.Sprintf("Lastcall refund %d", instruction.Number)
}

type cancellationJSON struct {
	ID            string    `json:"id"`
	Status        string    `json:"status"`
	TotalAmount   money.KRW `json:"totalAmount"`
	TaxFreeAmount money.KRW `json:"taxFreeAmount"`
	Reason        string    `json:"reason"`
	RequestedAt   time.Time `json:"requestedAt"`
	CancelledAt   time.Time `json:"cancelledAt"`
}

// cancellation takes a status that PortOne has added since for one that is under way, which stops further refunds.
func (c cancellationJSON) cancellation() payment.Cancellation {
	status := payment.CancellationUnderWay
	switch c.Status {
	case cancelSucceeded:
		status = payment.CancellationSucceeded
	case cancelFailed:
		status = payment.CancellationFailed
	}
	return payment.Cancellation{
		ID: plain(c.ID), Status: status, Amount: c.TotalAmount, TaxFree: c.TaxFreeAmount, Ours: ourReason.MatchString(c.Reason),
		RequestedAt: c.RequestedAt.UTC(), PaidAt: c.CancelledAt.UTC(),
	}
}
