package portone

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"
)

type cancelStatus string

const (
	cancelSucceeded cancelStatus = "SUCCEEDED"
	cancelRequested cancelStatus = "REQUESTED"
	cancelFailed    cancelStatus = "FAILED"
)

const (
	triggerAPI     = "API"
	triggerConsole = "CONSOLE"
)

type cancellation struct {
	Status        cancelStatus `json:"status"`
	ID            string       `json:"id"`
	TotalAmount   int64        `json:"totalAmount"`
	TaxFreeAmount int64        `json:"taxFreeAmount"`
	VATAmount     int64        `json:"vatAmount"`
	Reason        string       `json:"reason"`
	Trigger       string       `json:"trigger"`
	RequestedAt   time.Time    `json:"requestedAt"`
	CancelledAt   time.Time    `json:"cancelledAt,omitzero"`
}

type cancelRequest struct {
	Reason          string `json:"reason"`
	Amount          *int64 `json:"amount"`
	ExpectedBalance *int64 `json:"currentCancellableAmount"`
	TaxFreeAmount   int64  `json:"taxFreeAmount"`
	VATAmount       int64  `json:"vatAmount"`
	Requester       string `json:"requester"`
	SkipWebhook     bool   `json:"skipWebhook"`
}

func (r cancelRequest) validate() error {
	switch {
	case r.Reason == "":
		return invalid("reason is required")
	case r.Amount != nil && *r.Amount <= 0:
		return invalid("amount must be above zero")
	case r.TaxFreeAmount < 0 || r.VATAmount < 0:
		return invalid("taxFreeAmount and vatAmount must not be below zero")
	case !slices.Contains([]string{"", "CUSTOMER", "ADMIN"}, r.Requester):
		return invalid("requester must be CUSTOMER or ADMIN")
	}
	return nil
}

// cancel is a refund through the API, where the faults apply.
func (g *Gateway) cancel(storeID, paymentID string, r cancelRequest) (c cancellation, loseReply bool, err error) {
	if err := r.validate(); err != nil {
		return c, false, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	p, err := g.find(storeID, paymentID)
	if err != nil {
		return c, false, err
	}
	if c, err = g.draftCancellation(p, r, triggerAPI); err != nil {
		return c, false, err
	}
	switch {
	case g.faults.spend(storeID, refuseRefunds):
		return c, false, errTooManyCancels
	case g.faults.spend(storeID, providerErrors):
		return c, false, errProvider
	case g.faults.spend(storeID, failRefunds):
		c.Status = cancelFailed
	case g.faults.spend(storeID, deferRefunds):
		c.Status = cancelRequested
	default:
		loseReply = g.faults.spend(storeID, loseRefundReplies)
	}
	c, err = g.record(p, c, !r.SkipWebhook)
	return c, loseReply, err
}

// RefundInConsole is the shop's staff refunding by hand. Without an amount it gives back all that is left.
// It takes from the taxable part first.
func (g *Gateway) RefundInConsole(paymentID string, amount *int64, webhook bool) error {
	r := cancelRequest{Reason: "관리자 콘솔에서 취소", Amount: amount}
	if err := r.validate(); err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	p, err := g.findInAnyStore(paymentID)
	if err != nil {
		return err
	}
	taxable, _ := p.cancellable()
	r.TaxFreeAmount = max(0, *cmp.Or(amount, new(p.balance()))-taxable)
	c, err := g.draftCancellation(p, r, triggerConsole)
	if err != nil {
		return err
	}
	_, err = g.record(p, c, webhook)
	return err
}

// ResolveRefund gives the payment's oldest REQUESTED cancellation its result.
func (g *Gateway) ResolveRefund(paymentID string, succeeds, webhook bool) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	p, err := g.findInAnyStore(paymentID)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(p.Cancellations, func(c cancellation) bool { return c.Status == cancelRequested })
	if i < 0 {
		return errNothingRequested
	}
	c := p.Cancellations[i]
	c.Status = cancelFailed
	if succeeds {
		c.Status = cancelSucceeded
	}
	_, err = g.record(p, c, webhook)
	return err
}

// cancellable is what no cancellation has taken or is waiting for.
func (p payment) cancellable() (taxable, exempt int64) {
	free, exempt := p.balance(), p.Amount.TaxFree-p.Amount.CancelledTaxFree
	for _, c := range p.Cancellations {
		if c.Status == cancelRequested {
			free, exempt = free-c.TotalAmount, exempt-c.TaxFreeAmount
		}
	}
	return free - exempt, exempt
}

func (g *Gateway) draftCancellation(p payment, r cancelRequest, trigger string) (cancellation, error) {
	m, _ := g.merchants.Get(p.StoreID)
	taxable, exempt := p.cancellable()
	total := *cmp.Or(r.Amount, new(p.balance()))
	switch {
	case !p.charged():
		return cancellation{}, errNotPaid
	case p.Status == statusCancelled:
		return cancellation{}, errAlreadyCancelled
	case r.ExpectedBalance != nil && *r.ExpectedBalance != p.balance():
		return cancellation{}, errBalanceDiffers
	case total > taxable+exempt:
		return cancellation{}, errAmountTooLarge
	case r.TaxFreeAmount+r.VATAmount > total:
		return cancellation{}, errPartsTooLarge
	case r.TaxFreeAmount > exempt:
		return cancellation{}, errExemptTooLarge
	case total-r.TaxFreeAmount > taxable:
		return cancellation{}, errTaxableTooLarge
	case !providers[m.Provider].refunds(p, total):
		return cancellation{}, errProvider
	}
	return cancellation{
		Status: cancelSucceeded, ID: uuid.NewString(), Reason: r.Reason, Trigger: trigger, RequestedAt: now(),
		TotalAmount: total, TaxFreeAmount: r.TaxFreeAmount, VATAmount: cmp.Or(r.VATAmount, vatOf(total-r.TaxFreeAmount)),
	}, nil
}

// record adds a cancellation to the payment, or replaces its earlier state. Only success moves money.
func (g *Gateway) record(p payment, c cancellation, webhook bool) (cancellation, error) {
	p.UpdatedAt = now()
	if c.Status == cancelSucceeded {
		c.CancelledAt = g.businessTime()
		p.CancelledAt, p.StatusChangedAt = c.CancelledAt, p.UpdatedAt
		p.Amount.Cancelled += c.TotalAmount
		p.Amount.CancelledTaxFree += c.TaxFreeAmount
		p.Status, p.Disputes = statusPartialCancelled, nil
		if p.balance() == 0 {
			p.Status = statusCancelled
		}
	}
	p.Cancellations = slices.Clone(p.Cancellations)
	if i := slices.IndexFunc(p.Cancellations, func(other cancellation) bool { return other.ID == c.ID }); i >= 0 {
		p.Cancellations[i] = c
	} else {
		p.Cancellations = append(p.Cancellations, c)
	}
	// PortOne has no webhook for a cancellation that failed.
	if err := g.save(p); err != nil || !webhook || c.Status == cancelFailed {
		return c, err
	}
	return c, g.announceCancellation(p, c)
}
