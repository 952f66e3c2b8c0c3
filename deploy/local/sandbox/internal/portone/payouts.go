package portone

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// Transfer is one as the console shows it.
type Transfer struct {
	ID        string `json:"id"`
	PartnerID string `json:"partner_id"`
	Amount    int64  `json:"amount"`
	Date      string `json:"date"`
	Status    string `json:"status"`
	// PaidTo is the bank and the number of the account that has got the money.
	PaidTo string `json:"paid_to,omitempty"`
}

// Transfers lists those of every account, oldest first.
func (g *Gateway) Transfers() []Transfer {
	g.mu.Lock()
	defer g.mu.Unlock()
	all := []Transfer{}
	for _, t := range g.transfers.All() {
		all = append(all, Transfer{ID: t.ID, PartnerID: t.PartnerID, Amount: t.Amount, Date: t.Date, Status: t.Status, PaidTo: t.PaidTo})
	}
	slices.SortFunc(all, func(a, b Transfer) int { return strings.Compare(a.Date+a.ID, b.Date+b.ID) })
	return all
}

// RunPayouts pays every transfer that is due, and neither withheld nor failed. One to an account that the bank does not take fails.
func (g *Gateway) RunPayouts() (err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	today := g.today()
	for key, t := range maps.Collect(g.transfers.All()) {
		if t.Status != payoutPrepared || t.Date > today {
			continue
		}
		p, _ := g.partners.Get(t.Mode + t.PartnerID)
		storeID, _, _ := strings.Cut(t.Mode, "/")
		if t.Status = payoutFailed; g.verify(p.Account) == "VERIFIED" && !g.faults.spend(storeID, failPayouts) {
			t.Status, t.PaidTo = paidOut, p.Account.Bank+" "+p.Account.Number
		}
		err = errors.Join(err, g.transfers.Put(key, t))
	}
	return err
}

// ChangeTransfer does in the console one of withhold, release and delete. A release also lets a failed one be paid again.
func (g *Gateway) ChangeTransfer(id, action string) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	for key, t := range g.transfers.All() {
		switch {
		case t.ID != id:
			continue
		case t.Status == paidOut:
			return conflict("ALREADY_PAID_OUT", "the transfer has been paid")
		case action == "delete":
			return g.transfers.Delete(key)
		}
		if t.Status = map[string]string{"withhold": payoutWithheld, "release": payoutPrepared}[action]; t.Status == "" {
			return invalid("the action must be withhold, release or delete")
		}
		return g.transfers.Put(key, t)
	}
	return notFound("PLATFORM_TRANSFER_NOT_FOUND")
}
