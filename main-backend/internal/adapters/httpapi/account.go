package httpapi

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/web"
)

func (a *API) accountRoutes(active, evenWithdrawn, public web.Group) {
	web.JSON(active, web.Route{ID: "getMe", Pattern: "GET /me", Summary: "Get the signed-in account"}, a.getMe)
	web.JSON(active, web.Route{ID: "setLanguage", Pattern: "PUT /me/language", Summary: "Choose the language of notices and mail"}, a.setLanguage)
	web.JSON(active, web.Route{ID: "proposeEmail", Pattern: "PUT /me/email", Status: http.StatusAccepted,
		Summary: "Send a confirmation link to a new address"}, a.proposeEmail)
	web.JSON(public, web.Route{ID: "confirmEmail", Pattern: "GET /email-confirmation", Summary: "Follow a confirmation link"}, a.confirmEmail)
	web.JSON(evenWithdrawn, web.Route{ID: "withdraw", Pattern: "POST /me/withdrawal", Status: http.StatusAccepted,
		Summary: "Withdraw; the account is erased after the grace period"}, a.withdraw)
	web.JSON(evenWithdrawn, web.Route{ID: "undoWithdrawal", Pattern: "DELETE /me/withdrawal", Summary: "Undo a withdrawal"}, a.undoWithdrawal)
}

// Me is the caller's own account.
type Me struct {
	ID            uuid.UUID        `json:"id" format:"uuid"`
	Role          account.Role     `json:"role" enum:"customer,seller"`
	Provider      account.Provider `json:"provider" enum:"google,kakao,naver"`
	Language      account.Language `json:"language" enum:"ko,en"`
	Email         *string          `json:"email"`
	EmailVerified bool             `json:"email_verified" doc:"Mail is sent only if this is true"`
	PendingEmail  *string          `json:"pending_email" doc:"An address that waits for its confirmation link"`
	EraseAt       *time.Time       `json:"erase_at" doc:"Null unless the account is withdrawn"`
}

func presentMe(s account.State, err error) (Me, error) {
	me := Me{
		ID: s.ID, Role: s.Role, Provider: s.Provider, Language: s.Language,
		Email: orNull(s.Email), EmailVerified: s.EmailVerified, EraseAt: instant(s.EraseAt),
	}
	if !s.EmailVerified || s.Confirmation.Email != s.Email {
		me.PendingEmail = orNull(s.Confirmation.Email)
	}
	return me, err
}

func (a *API) getMe(ctx context.Context, _ *struct{}) (Me, error) {
	return presentMe(caller(ctx), nil)
}

// LanguageChoice sets an account's language.
type LanguageChoice struct {
	Language account.Language `json:"language" example:"ko" doc:"ko or en"`
}

func (a *API) setLanguage(ctx context.Context, in *struct{ Body LanguageChoice }) (Me, error) {
	return presentMe(a.Accounts.SetLanguage(ctx, callerID(ctx), in.Body.Language))
}

// EmailProposal names a new address.
type EmailProposal struct {
	Email string `json:"email" maxLength:"320" example:"name@example.com"`
}

func (a *API) proposeEmail(ctx context.Context, in *struct{ Body EmailProposal }) (Me, error) {
	return presentMe(a.Accounts.ProposeEmail(ctx, callerID(ctx), in.Body.Email))
}

// ConfirmedEmail is all that the holder of a link learns.
type ConfirmedEmail struct {
	Email         string `json:"email"`
	EmailVerified bool   `json:"email_verified"`
}

type confirmEmailInput struct {
	Token string `query:"token" required:"true" maxLength:"100"`
}

func (a *API) confirmEmail(ctx context.Context, in *confirmEmailInput) (ConfirmedEmail, error) {
	state, err := a.Accounts.ConfirmEmail(ctx, in.Token)
	return ConfirmedEmail{Email: state.Email, EmailVerified: state.EmailVerified}, err
}

func (a *API) withdraw(ctx context.Context, _ *struct{}) (Me, error) {
	return presentMe(a.Withdrawal.Withdraw(ctx, callerID(ctx)))
}

func (a *API) undoWithdrawal(ctx context.Context, _ *struct{}) (Me, error) {
	return presentMe(a.Withdrawal.Undo(ctx, callerID(ctx)))
}
