// Package account is the people who use the marketplace and their logins.
package account

import (
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// The refusals of an account.
var (
	ErrNotFound        = fault.NotFound("account")
	ErrInactive        = fault.New(fault.KindUnauthenticated, "account_withdrawn", "the account is withdrawn; sign in to restore it")
	ErrConsentDue      = fault.New(fault.KindForbidden, "consent_required", "agree to the current terms and privacy notice first; see GET /me/consents")
	ErrOrdersOpen      = fault.Conflict("orders_open", "collect or cancel your paid orders before you withdraw")
	ErrGraceOver       = fault.Conflict("grace_period_over", "it is too late to restore the account")
	ErrBadConfirmation = fault.NotFound("confirmation link, or it has expired")
)

// Role is what an account may do. One person can have an account of each.
type Role string

// The roles.
const (
	Customer Role = "customer"
	Seller   Role = "seller"
)

// Language is the one that notices and mail are written in.
type Language string

// The languages.
const (
	Korean  Language = "ko"
	English Language = "en"
)

// Languages lists them.
var Languages = []Language{Korean, English}

// Provider is a service that people sign in with.
type Provider string

// The providers.
const (
	Google Provider = "google"
	Kakao  Provider = "kakao"
	Naver  Provider = "naver"
	Apple  Provider = "apple"
)

// Link is an account's tie to a person at a provider.
type Link struct {
	Provider Provider
	Subject  string
	// UnlinkToken is what the provider needs to end the link. It may be empty.
	UnlinkToken string
}

// Identity is a person as a provider knows them. Accounts are matched by the link, never by e-mail.
type Identity struct {
	Link
	Email         string
	EmailVerified bool
}

// State is an account as it is stored and shown.
type State struct {
	ID       uuid.UUID
	Role     Role
	Provider Provider
	Language Language
	// LanguageChosen is false while the language is the default.
	LanguageChosen bool
	Email          string
	EmailVerified  bool
	// EmailChosen says that the address was confirmed here. Any other follows the provider's.
	EmailChosen  bool
	Confirmation Confirmation
	CreatedAt    time.Time
	// EraseAt is zero unless the account is withdrawn. Until then it can be restored.
	EraseAt      time.Time
	BlockedUntil time.Time
	// ConsentDue says that there are terms or a privacy notice that the account has yet to agree to.
	ConsentDue bool
	// Anonymous is set once its personal data has left PostgreSQL.
	Anonymous bool
}

// Active reports whether the account may act.
func (s State) Active() bool { return s.EraseAt.IsZero() }

// PastGrace reports whether the account is withdrawn for good.
func (s State) PastGrace(now time.Time) bool {
	return s.Anonymous || (!s.Active() && !now.Before(s.EraseAt))
}

// Account guards the changes to a State.
type Account struct {
	state State
}

// Restore returns an account that was stored.
func Restore(state State) *Account { return &Account{state} }

// State returns the account's data.
func (a *Account) State() State { return a.state }

// SetLanguage sets the language. A tag with a region, such as ko-KR, counts as its language.
func (a *Account) SetLanguage(typed Language) error {
	var bad fault.Fields
	base, _, _ := strings.Cut(strings.ReplaceAll(string(typed), "_", "-"), "-")
	if language := text.Choice(&bad, "language", Language(base), Languages); len(bad) == 0 {
		a.state.Language, a.state.LanguageChosen = language, true
	}
	return bad.Err()
}

// Withdraw makes the account inactive at once, and due for erasure after the grace period.
func (a *Account) Withdraw(hasUncollectedOrders bool, grace time.Duration, now time.Time) error {
	switch {
	case !a.state.Active():
	case hasUncollectedOrders:
		return ErrOrdersOpen
	default:
		a.state.EraseAt = now.Add(grace)
	}
	return nil
}

// Reinstate undoes a withdrawal whose erasure has been held up, however long ago its grace period ended.
func (a *Account) Reinstate() error {
	if a.state.Anonymous {
		return ErrGraceOver
	}
	a.state.EraseAt = time.Time{}
	return nil
}

// CancelWithdrawal undoes a withdrawal.
func (a *Account) CancelWithdrawal(now time.Time) error {
	if a.state.PastGrace(now) {
		return ErrGraceOver
	}
	return a.Reinstate()
}
