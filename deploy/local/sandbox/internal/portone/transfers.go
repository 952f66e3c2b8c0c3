package portone

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/google/uuid"
)

// The statuses of a settlement that the sandbox uses.
const (
	payoutPrepared = "PAYOUT_PREPARED"
	payoutWithheld = "PAYOUT_WITHHELD"
	payoutFailed   = "PAYOUT_FAILED"
	paidOut        = "PAID_OUT"
)

// transfer is a debt to a partner. Its status is that of its settlement.
type transfer struct {
	ID        string `json:"id"`
	PartnerID string `json:"partnerId"`
	Amount    int64  `json:"settlementAmount"`
	Date      string `json:"settlementDate"`
	Currency  string `json:"settlementCurrency"`
	Status    string `json:"status"`
	// Mode is call.inMode without an id.
	Mode string `json:"mode"`
	// PaidTo is the account that has got the money.
	PaidTo string `json:"paidTo"`
}

type transferAnswer struct {
	Type     string  `json:"type"`
	ID       string  `json:"id"`
	Partner  partner `json:"partner"`
	Status   string  `json:"status"`
	Amount   int64   `json:"settlementAmount"`
	Date     string  `json:"settlementDate"`
	Currency string  `json:"settlementCurrency"`
}

func (g *Gateway) createTransfer(c call, t transfer) reply {
	t.ID, t.Currency, t.Status, t.Mode = cmp.Or(t.ID, uuid.NewString()), cmp.Or(t.Currency, "KRW"), payoutPrepared, c.inMode("")
	_, badDate := time.Parse(time.DateOnly, t.Date)
	_, used := g.transfers.Get(c.inMode(t.ID))
	_, err := g.getPartner(c, t.PartnerID)
	switch {
	case badDate != nil || t.Amount == 0:
		err = invalid("settlementDate and settlementAmount are required")
	case t.Amount < 0:
		err = &Error{Status: http.StatusBadRequest, Type: "PLATFORM_NEGATIVE_AMOUNT_NOT_ALLOWED", Message: "the amount is negative"}
	case t.Currency != "KRW":
		err = errCurrency
	case used:
		err = conflict("PLATFORM_TRANSFER_ID_ALREADY_USED", "there is a transfer with this id")
	case err == nil:
		err = g.transfers.Put(c.inMode(t.ID), t)
	}
	answer := named[transferAnswer]("transfer")(g.showTransfer(t), err)
	answer.lost = err == nil && g.faults.spend(c.storeID, loseTransferReplies)
	return answer
}

func (g *Gateway) getTransfer(c call) (transferAnswer, error) {
	t, exists := g.transfers.Get(c.inMode(c.request.PathValue("id")))
	if !exists {
		return transferAnswer{}, notFound("PLATFORM_TRANSFER_NOT_FOUND")
	}
	return g.showTransfer(t), nil
}

// showTransfer says nothing of a failure, which only the settlement shows.
func (g *Gateway) showTransfer(t transfer) transferAnswer {
	p, _ := g.partners.Get(t.Mode + t.PartnerID)
	answer := transferAnswer{Type: "MANUAL", ID: t.ID, Partner: p, Status: "SETTLED", Amount: t.Amount, Date: t.Date, Currency: t.Currency}
	if t.Status == paidOut {
		answer.Status = paidOut
	} else if t.Date > g.today() {
		answer.Status = "SCHEDULED"
	}
	return answer
}

func (g *Gateway) today() string {
	return g.businessTime().In(time.FixedZone("KST", 9*60*60)).Format(time.DateOnly)
}

type settlementsRequest struct {
	Page   page `json:"page"`
	Filter *struct {
		PartnerIDs []string `json:"partnerIds"`
		Dates      []string `json:"settlementDates"`
	} `json:"filter"`
}

// settlement names no transfer.
type settlement struct {
	Type    string  `json:"type"`
	Partner partner `json:"partner"`
	Date    string  `json:"settlementDate"`
	Status  string  `json:"status"`
	Amount  int64   `json:"amount"`
}

type settlementsAnswer struct {
	Items []settlement `json:"items"`
	Page  page         `json:"page"`
}

// listSettlements sums a partner's transfers of one date, and lacks those that are not due yet.
func (g *Gateway) listSettlements(c call, r settlementsRequest) (settlementsAnswer, error) {
	number, size := r.Page.Number, cmp.Or(r.Page.Size, defaultPageSize)
	if r.Filter == nil || number < 0 || size < 0 || number >= maxPagedRows/size {
		return settlementsAnswer{}, invalid("filter is required, and (page.number + 1) * page.size must be between 1 and 60000")
	}
	among := func(wanted []string, value string) bool { return len(wanted) == 0 || slices.Contains(wanted, value) }
	sums, mode, today := map[string]transfer{}, c.inMode(""), g.today()
	for _, t := range g.transfers.All() {
		if t.Mode == mode && t.Date <= today && among(r.Filter.PartnerIDs, t.PartnerID) && among(r.Filter.Dates, t.Date) {
			t.Amount += sums[t.Date+t.PartnerID].Amount
			sums[t.Date+t.PartnerID] = t
		}
	}
	answer := settlementsAnswer{Items: []settlement{}, Page: page{Number: number, Size: size, TotalCount: len(sums)}}
	for _, key := range slices.Sorted(maps.Keys(sums))[min(number*size, len(sums)):min((number+1)*size, len(sums))] {
		t := sums[key]
		p, _ := g.partners.Get(mode + t.PartnerID)
		answer.Items = append(answer.Items, settlement{Type: "MANUAL", Partner: p, Date: t.Date, Status: t.Status, Amount: t.Amount})
	}
	return answer, nil
}
