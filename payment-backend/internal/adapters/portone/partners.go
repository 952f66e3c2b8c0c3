package portone

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/platform/fault"
)

const contractID = "lastcall-no-fee"

// noFeeContract is needed by every partner, and plays no part in a manual transfer.
var noFeeContract = json.RawMessage(`{
	"id": "` + contractID + `", "name": "Lastcall: no fee", "platformFee": {"fixedAmount": 0},
	"settlementCycle": {"lagDays": 1, "datePolicy": "CALENDAR_DAY", "method": {"daily": {}}},
	"platformFeeVatPayer": "MERCHANT", "subtractPaymentVatAmount": false
}`)

// partnerTaxations are those of the tax office's that a partner can have.
var partnerTaxations = []string{"NORMAL", "SIMPLE_TAX_INVOICE_ISSUER", "SIMPLE", "TAX_FREE"}

type bankAccountJSON struct {
	Bank     payout.Bank `json:"bank"`
	Currency string      `json:"currency"`
	Number   string      `json:"number"`
	Holder   string      `json:"holder"`
	Status   string      `json:"status,omitempty"`
}

type partnerRequest struct {
	ID      string `json:"id,omitempty"`
	Name    string `json:"name"`
	Contact struct {
		Name  string `json:"name"`
		Email string `json:"email"`
	} `json:"contact"`
	Account    bankAccountJSON `json:"account"`
	ContractID string          `json:"defaultContractId"`
	Tags       []string        `json:"tags"`
	Type       struct {
		Business businessJSON `json:"business"`
	} `json:"type"`
}

type businessJSON struct {
	Name           string `json:"companyName"`
	Number         string `json:"businessRegistrationNumber"`
	Representative string `json:"representativeName"`
	Taxation       string `json:"taxationType,omitempty"`
}

type partnerJSON struct {
	Account  bankAccountJSON `json:"account"`
	Status   string          `json:"status"`
	Archived bool            `json:"isArchived"`
	Type     struct {
		BusinessStatus string `json:"businessStatus"`
	} `json:"type"`
}

func (j partnerJSON) partner() payout.Partner {
	partner := payout.Partner{
		Account: payout.BankAccount{Bank: j.Account.Bank, Number: j.Account.Number, Holder: j.Account.Holder},
		Trading: j.Type.BusinessStatus == "IN_BUSINESS", Approved: j.Status == "APPROVED" && !j.Archived,
	}
	switch j.Account.Status {
	case "VERIFIED":
	case "VERIFY_FAILED":
		partner.Refusal = payout.ErrWrongHolder
	default:
		partner.Refusal = payout.ErrUnverified
	}
	return partner
}

// Holder cannot tell an unknown account from a bank that is down. PortOne checks the account again when it is registered.
func (p *Partners) Holder(ctx context.Context, account merchant.Account, asked payout.BankAccount) (string, error) {
	var reply struct {
		Name string `json:"holderName"`
	}
	err := p.call(ctx, account, http.MethodGet, "/bank-accounts/"+string(asked.Bank)+"/"+asked.Number+"/holder", nil, &reply)
	switch {
	case refusedAs(err, "PLATFORM_NOT_SUPPORTED_BANK"):
		return "", fault.Invalid("bank", "is one whose accounts PortOne cannot verify")
	case refusedAs(err, "PLATFORM_EXTERNAL_API_FAILED"):
		return "", nil
	}
	return plain(reply.Name), orUnavailable(err)
}

func (p *Partners) Partner(ctx context.Context, account merchant.Account, storeID uuid.UUID) (payout.Partner, error) {
	var reply partnerJSON
	err := p.call(ctx, account, http.MethodGet, "/partners/"+storeID.String(), nil, &reply)
	if refusedAs(err, "PLATFORM_PARTNER_NOT_FOUND") {
		return payout.Partner{}, fault.NotFound("partner")
	}
	return reply.partner(), orUnavailable(err)
}

func (p *Partners) Register(ctx context.Context, account merchant.Account, business payout.Business, paidTo payout.BankAccount) (payout.Partner, error) {
	number := strings.ReplaceAll(business.RegistrationNumber, "-", "")
	taxation, err := p.taxation(ctx, account, number)
	if err != nil {
		return payout.Partner{}, err
	}
	err = p.call(ctx, account, http.MethodPost, "/contracts", noFeeContract, new(struct{}))
	if err != nil && !refusedAs(err, "PLATFORM_CONTRACT_ALREADY_EXISTS") {
		return payout.Partner{}, orUnavailable(err)
	}

	request := partnerRequest{
		ID: business.StoreID.String(), Name: business.StoreName, ContractID: contractID, Tags: []string{"lastcall"},
		Account: bankAccountJSON{Bank: paidTo.Bank, Currency: "KRW", Number: paidTo.Number, Holder: paidTo.Holder},
	}
	request.Contact.Name, request.Contact.Email = business.Representative, business.Email
	request.Type.Business = businessJSON{Name: business.Name, Number: number, Representative: business.Representative, Taxation: taxation}
	var reply struct {
		Partner partnerJSON `json:"partner"`
	}
	if err = p.call(ctx, account, http.MethodPost, "/partners", request, &reply); refusedAs(err, "PLATFORM_PARTNER_ID_ALREADY_EXISTS") {
		request.ID = ""
		err = p.call(ctx, account, http.MethodPatch, "/partners/"+business.StoreID.String(), request, &reply)
	}
	if refusedAs(err, "PLATFORM_ACCOUNT_VERIFICATION_FAILED") {
		return payout.Partner{}, payout.ErrUnverified
	}
	if stated, ok := errors.AsType[*refusal](err); ok {
		return payout.Partner{}, payout.ErrPartnerRefused.Because(stated)
	}
	return reply.Partner.partner(), err
}

// taxation refuses a business that is not trading. It returns nothing for a kind of tax that a partner cannot have.
func (p *Partners) taxation(ctx context.Context, account merchant.Account, registrationNumber string) (string, error) {
	var reply struct {
		State struct {
			Status   string `json:"businessStatus"`
			Taxation string `json:"taxationType"`
		} `json:"companyState"`
	}
	err := p.call(ctx, account, http.MethodGet, "/companies/"+url.PathEscape(registrationNumber)+"/state", nil, &reply)
	switch {
	case refusedAs(err, "PLATFORM_COMPANY_NOT_FOUND"), err == nil && reply.State.Status != "IN_BUSINESS":
		return "", payout.ErrNotTrading
	case slices.Contains(partnerTaxations, reply.State.Taxation):
		return reply.State.Taxation, nil
	}
	return "", orUnavailable(err)
}
