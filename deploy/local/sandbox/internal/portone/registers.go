package portone

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/google/uuid"
)

// BankRecord is what a bank knows of an account. An empty holder is an account that does not exist.
// An account without a record is in the name of whoever registers it, and its holder cannot be looked up.
type BankRecord struct {
	Holder string `json:"holder"`
}

// CompanyRecord is what the tax office knows of a business. One without a record is trading, and is taxed normally.
type CompanyRecord struct {
	// Status is IN_BUSINESS, SUSPENDED, CLOSED or NOT_FOUND.
	Status       string `json:"business_status"`
	TaxationType string `json:"taxation_type"`
}

// SetBankRecord plays the bank.
func (g *Gateway) SetBankRecord(bank, number string, record BankRecord) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.bankRecords.Put(scoped(bank, number), record)
}

// SetCompanyRecord plays the tax office. The partners with that number follow it.
func (g *Gateway) SetCompanyRecord(number string, record CompanyRecord) error {
	if !slices.Contains([]string{"IN_BUSINESS", "SUSPENDED", "CLOSED", "NOT_FOUND"}, record.Status) {
		return invalid("business_status must be IN_BUSINESS, SUSPENDED, CLOSED or NOT_FOUND")
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	err := g.companies.Put(digitsOf(number), record)
	for key, p := range maps.Collect(g.partners.All()) {
		if digitsOf(p.Type.Number) == digitsOf(number) {
			p.Type.Status = record.Status
			err = errors.Join(err, g.partners.Put(key, p))
		}
	}
	return err
}

func digitsOf(number string) string { return strings.ReplaceAll(number, "-", "") }

func (g *Gateway) company(number string) CompanyRecord {
	record, _ := g.companies.Get(digitsOf(number))
	return CompanyRecord{Status: cmp.Or(record.Status, "IN_BUSINESS"), TaxationType: cmp.Or(record.TaxationType, "NORMAL")}
}

func (g *Gateway) verify(account bankAccount) (status string) {
	switch record, known := g.bankRecords.Get(scoped(account.Bank, account.Number)); {
	case !known || record.Holder == account.Holder:
		return "VERIFIED"
	case record.Holder == "":
		return "VERIFY_ERROR"
	}
	return "VERIFY_FAILED"
}

type holderAnswer struct {
	Name           string `json:"holderName"`
	VerificationID string `json:"accountVerificationId"`
}

func (g *Gateway) lookUpHolder(c call) (holderAnswer, error) {
	bank, number := c.request.PathValue("bank"), c.request.PathValue("number")
	switch record, _ := g.bankRecords.Get(scoped(bank, number)); {
	case !slices.Contains(banks, bank):
		return holderAnswer{}, &Error{Status: http.StatusBadRequest, Type: "PLATFORM_NOT_SUPPORTED_BANK", Message: "this bank cannot be asked"}
	case !accountNumber.MatchString(number):
		return holderAnswer{}, invalid("the number takes no hyphens")
	case record.Holder == "":
		return holderAnswer{}, &Error{Status: http.StatusServiceUnavailable, Type: "PLATFORM_EXTERNAL_API_FAILED", Message: "the bank gave no name"}
	default:
		return holderAnswer{Name: record.Holder, VerificationID: uuid.NewString()}, nil
	}
}

type companyAnswer struct {
	State struct {
		Status       string `json:"businessStatus"`
		TaxationType string `json:"taxationType"`
	} `json:"companyState"`
	VerificationID string `json:"companyVerificationId"`
}

func (g *Gateway) lookUpCompany(c call) (answer companyAnswer, _ error) {
	record := g.company(c.request.PathValue("number"))
	if record.Status == "NOT_FOUND" {
		return answer, notFound("PLATFORM_COMPANY_NOT_FOUND")
	}
	answer.State.Status, answer.State.TaxationType, answer.VerificationID = record.Status, record.TaxationType, uuid.NewString()
	return answer, nil
}
