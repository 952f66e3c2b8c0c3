package payout

import (
	"github.com/google/uuid"

	"lastcall/platform/fault"
)

// The refusals of a payout account.
var (
	ErrNotOffered     = fault.Conflict("marketplace_account_missing", "this marketplace takes no payments for its stores")
	ErrNoRegistration = fault.Conflict("registration_missing", "give the store its registration number, business name and representative first")
	ErrNoEmail        = fault.Conflict("email_missing", "confirm an e-mail address first: it is told of each change of the bank account")
	ErrNotTrading     = fault.Conflict("business_inactive", "the tax office does not know this registration number as a business that is trading")
	ErrService        = fault.Conflict("partner_service_unusable",
		"PortOne's partner settlement must be enabled for the marketplace, with its settlement amounts set to GROSS")
	ErrUnverified     = fault.Invalid("number", "is not an account that the bank confirms; check it, or try again later")
	ErrPartnerRefused = fault.Conflict("partner_refused", "PortOne does not take this store as a partner; ask the marketplace's support")
)

// Business is who is behind a store.
type Business struct {
	StoreID            uuid.UUID
	StoreName          string
	RegistrationNumber string
	Name               string
	Representative     string
	// Email is the owner's, and is empty unless it is verified.
	Email string
}

// Check refuses a business that PortOne would not take as a partner.
func (b Business) Check() error {
	switch {
	case b.RegistrationNumber == "" || b.Name == "" || b.Representative == "":
		return ErrNoRegistration
	case b.Email == "":
		return ErrNoEmail
	}
	return nil
}

// Partner is a store as PortOne has it. PortOne also saves one that has failed its checks.
type Partner struct {
	Account BankAccount
	// Refusal is nil if the account is verified.
	Refusal  error
	Trading  bool
	Approved bool
}

// Obstacle is why a store cannot be paid. It is empty if it can.
type Obstacle string

// The obstacles.
const (
	NoAccount   Obstacle = "no_payout_account"
	Unverified  Obstacle = "account_unverified"
	NotTrading  Obstacle = "business_inactive"
	NotApproved Obstacle = "partner_not_approved"
	Service     Obstacle = "partner_service_unusable"
)

// Obstacle returns why no transfer may be made to the partner.
func (p Partner) Obstacle() Obstacle {
	switch {
	case p.Refusal != nil:
		return Unverified
	case !p.Trading:
		return NotTrading
	case !p.Approved:
		return NotApproved
	}
	return ""
}
