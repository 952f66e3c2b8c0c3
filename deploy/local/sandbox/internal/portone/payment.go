package portone

import (
	"encoding/json"
	"slices"
	"time"
)

type status string

const (
	statusReady            status = "READY"
	statusPayPending       status = "PAY_PENDING"
	statusAccountIssued    status = "VIRTUAL_ACCOUNT_ISSUED"
	statusPaid             status = "PAID"
	statusFailed           status = "FAILED"
	statusPartialCancelled status = "PARTIAL_CANCELLED"
	statusCancelled        status = "CANCELLED"
	// statusFromTheFuture plays a value that PortOne adds one day.
	statusFromTheFuture status = "UNDER_REVIEW"
)

// payment is a row of the books. All but NoticeURLs is what the API shows.
type payment struct {
	Status          status          `json:"status"`
	ID              string          `json:"id"`
	TransactionID   string          `json:"transactionId"`
	MerchantID      string          `json:"merchantId"`
	StoreID         string          `json:"storeId"`
	Version         string          `json:"version"`
	Method          method          `json:"method,omitzero"`
	Channel         channel         `json:"channel,omitzero"`
	RequestedAt     time.Time       `json:"requestedAt"`
	UpdatedAt       time.Time       `json:"updatedAt"`
	StatusChangedAt time.Time       `json:"statusChangedAt"`
	OrderName       string          `json:"orderName"`
	Amount          amount          `json:"amount"`
	Currency        string          `json:"currency"`
	Customer        customer        `json:"customer"`
	Origin          origin          `json:"origin"`
	CustomData      string          `json:"customData,omitempty"`
	PaidAt          time.Time       `json:"paidAt,omitzero"`
	PGTxID          string          `json:"pgTxId,omitempty"`
	ReceiptURL      string          `json:"receiptUrl,omitempty"`
	Disputes        json.RawMessage `json:"disputes,omitempty"`
	FailedAt        time.Time       `json:"failedAt,omitzero"`
	Failure         failure         `json:"failure,omitzero"`
	CancelledAt     time.Time       `json:"cancelledAt,omitzero"`
	Cancellations   []cancellation  `json:"cancellations,omitempty"`

	NoticeURLs []string `json:"noticeUrls,omitempty"`
}

type amount struct {
	Total            int64 `json:"total"`
	TaxFree          int64 `json:"taxFree"`
	VAT              int64 `json:"vat"`
	Supply           int64 `json:"supply"`
	Discount         int64 `json:"discount"`
	Paid             int64 `json:"paid"`
	Cancelled        int64 `json:"cancelled"`
	CancelledTaxFree int64 `json:"cancelledTaxFree"`
}

type method struct {
	Type string `json:"type"`
}

type channel struct {
	Type         string `json:"type"`
	Key          string `json:"key"`
	PGProvider   string `json:"pgProvider"`
	PGMerchantID string `json:"pgMerchantId"`
}

type customer struct {
	ID          string `json:"id,omitempty"`
	Name        string `json:"name,omitempty"`
	Email       string `json:"email,omitempty"`
	PhoneNumber string `json:"phoneNumber,omitempty"`
}

type origin struct {
	PlatformType string `json:"platformType"`
	IPAddress    string `json:"ipAddress"`
}

type failure struct {
	Reason    string `json:"reason"`
	PGCode    string `json:"pgCode"`
	PGMessage string `json:"pgMessage"`
}

func (p payment) charged() bool { return !p.PaidAt.IsZero() }

func (p payment) balance() int64 { return p.Amount.Total - p.Amount.Cancelled }

// vatOf is the tax within a price that includes 10% of it.
func vatOf(total int64) int64 { return (total + 5) / 11 }

// show is the payment as the API gives it out.
func (g *Gateway) show(p payment) payment {
	p.NoticeURLs, p.Cancellations = nil, outOfOrder(p.Cancellations)
	if g.faults.inForce(p.StoreID).UnknownStatus {
		p.Status = statusFromTheFuture
	}
	return p
}

// outOfOrder is neither oldest first nor, from three on, newest first: PortOne promises no order.
func outOfOrder(cancellations []cancellation) []cancellation {
	mixed := slices.Clone(cancellations)
	slices.Reverse(mixed)
	if len(mixed) > 2 {
		mixed[0], mixed[1] = mixed[1], mixed[0]
	}
	return mixed
}

func (g *Gateway) getPayment(storeID, paymentID string) (payment, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	p, err := g.find(storeID, paymentID)
	return g.show(p), err
}
