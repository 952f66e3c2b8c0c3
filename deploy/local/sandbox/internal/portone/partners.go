package portone

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/google/uuid"
)

// banks are those of PortOne's that can look a holder up here.
var banks = strings.Fields(`KOOKMIN SHINHAN WOORI HANA IBK NONGHYUP LOCAL_NONGHYUP KAKAO TOSS K_BANK STANDARD_CHARTERED CITI KDB SUHYUP
	DAEGU BUSAN KWANGJU JEJU JEONBUK KYONGNAM KFCC SHINHYUP SAVINGS_BANK NFCF POST`)

var (
	accountNumber      = regexp.MustCompile(`^\d+$`)
	registrationNumber = regexp.MustCompile(`^\d{3}-?\d{2}-?\d{5}$`)
)

type bankAccount struct {
	Bank     string `json:"bank"`
	Currency string `json:"currency"`
	Number   string `json:"number"`
	Holder   string `json:"holder"`
	Status   string `json:"status"`
}

type contact struct {
	Name  string `json:"name"`
	Email string `json:"email"`
}

type business struct {
	Type           string `json:"type"`
	CompanyName    string `json:"companyName"`
	Number         string `json:"businessRegistrationNumber"`
	Representative string `json:"representativeName"`
	TaxationType   string `json:"taxationType"`
	Status         string `json:"businessStatus"`
}

type partner struct {
	ID         string      `json:"id"`
	Name       string      `json:"name"`
	Contact    contact     `json:"contact"`
	Account    bankAccount `json:"account"`
	Status     string      `json:"status"`
	ContractID string      `json:"defaultContractId"`
	Tags       []string    `json:"tags"`
	Type       business    `json:"type"`
	IsArchived bool        `json:"isArchived"`
}

// partnerRequest creates or updates a partner. What is left out is nil or empty.
type partnerRequest struct {
	ID         string       `json:"id"`
	Name       string       `json:"name"`
	Contact    *contact     `json:"contact"`
	Account    *bankAccount `json:"account"`
	ContractID string       `json:"defaultContractId"`
	Tags       []string     `json:"tags"`
	Type       struct {
		Business *business `json:"business"`
	} `json:"type"`
}

func (g *Gateway) createPartner(c call, r partnerRequest) (partner, error) {
	if r.Name == "" || r.Contact == nil || r.Account == nil || r.ContractID == "" || r.Tags == nil || r.Type.Business == nil {
		return partner{}, invalid("name, contact, account, defaultContractId, tags and type.business are required")
	}
	r.ID = cmp.Or(r.ID, uuid.NewString())
	if _, exists := g.partners.Get(c.inMode(r.ID)); exists {
		return partner{}, conflict("PLATFORM_PARTNER_ID_ALREADY_EXISTS", "there is a partner with this id")
	}
	return g.savePartner(c, partner{ID: r.ID, Status: "APPROVED"}, r)
}

func (g *Gateway) getPartner(c call, id string) (partner, error) {
	p, exists := g.partners.Get(c.inMode(id))
	if !exists {
		return p, notFound("PLATFORM_PARTNER_NOT_FOUND")
	}
	return p, nil
}

func (g *Gateway) updatePartner(c call, r partnerRequest) (partner, error) {
	p, err := g.getPartner(c, c.request.PathValue("id"))
	if err != nil {
		return p, err
	}
	return g.savePartner(c, p, r)
}

// savePartner also saves one whose account or business fails its check, as PortOne does.
func (g *Gateway) savePartner(c call, p partner, r partnerRequest) (partner, error) {
	p.Name, p.ContractID = cmp.Or(r.Name, p.Name), cmp.Or(r.ContractID, p.ContractID)
	if r.Tags != nil {
		p.Tags = r.Tags
	}
	if r.Contact != nil {
		p.Contact = *r.Contact
	}
	if r.Account != nil {
		p.Account = *r.Account
		p.Account.Status = g.verify(p.Account)
	}
	if r.Type.Business != nil {
		p.Type = *r.Type.Business
		p.Type.Type, p.Type.TaxationType, p.Type.Status = "BUSINESS", cmp.Or(p.Type.TaxationType, "NORMAL"), g.company(p.Type.Number).Status
	}
	if _, exists := g.contracts.Get(c.inMode(p.ContractID)); !exists {
		return p, notFound("PLATFORM_CONTRACT_NOT_FOUND")
	}
	if err := p.validate(); err != nil {
		return p, err
	}
	return p, g.partners.Put(c.inMode(p.ID), p)
}

func (p partner) validate() error {
	switch {
	case p.Contact.Name == "" || !strings.Contains(p.Contact.Email, "@"):
		return invalid("contact needs a name and an email")
	case !slices.Contains(banks, p.Account.Bank) || !accountNumber.MatchString(p.Account.Number) || p.Account.Holder == "":
		return invalid("account needs a bank, a number of digits alone and a holder")
	case p.Account.Currency != "KRW":
		return errCurrency
	case p.Type.CompanyName == "" || p.Type.Representative == "" || !registrationNumber.MatchString(p.Type.Number):
		return invalid("type.business needs companyName, businessRegistrationNumber and representativeName")
	case !slices.Contains([]string{"NORMAL", "SIMPLE_TAX_INVOICE_ISSUER", "SIMPLE", "TAX_FREE"}, p.Type.TaxationType):
		return invalid("a partner cannot have this taxationType")
	case len(p.Tags) > 10:
		return invalid("a partner has at most 10 tags")
	}
	return nil
}
