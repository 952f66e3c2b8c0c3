package identityhttp

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/convert"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

func (r *Routes) accountRoutes(active, public web.Group) {
	web.JSON(active, web.Route{ID: "getMe", Pattern: "GET /me", Summary: "Get the signed-in account"}, r.getMe)
	web.JSON(active, web.Route{ID: "setLanguage", Pattern: "PUT /me/language", Summary: "Choose the language of notices and mail"}, r.setLanguage)
	web.JSON(active, web.Route{ID: "proposeEmail", Pattern: "PUT /me/email", Status: http.StatusAccepted,
		Summary: "Send a confirmation link to a new address"}, r.proposeEmail)
	web.Custom(public, web.Route{ID: "confirmEmail", Pattern: "GET /email-confirmation", Summary: "Follow a confirmation link"}, r.confirmEmail)
}

// Me is the caller's own account.
type Me struct {
	ID             uuid.UUID        `json:"id" format:"uuid"`
	Role           account.Role     `json:"role" enum:"customer,seller"`
	Provider       account.Provider `json:"provider" enum:"google,kakao,naver,apple"`
	Language       account.Language `json:"language" enum:"ko,en"`
	LanguageChosen bool             `json:"language_chosen" doc:"False until the language has been set"`
	Email          *string          `json:"email"`
	EmailVerified  bool             `json:"email_verified" doc:"Mail is sent only if this is true"`
	PendingEmail   *string          `json:"pending_email" doc:"An address that waits for its confirmation link"`
	EraseAt        *time.Time       `json:"erase_at" doc:"Null unless the account is withdrawn"`
	ConsentDue     bool             `json:"consent_due,omitempty" doc:"Only while the account has yet to agree to something; see GET /me/consents"`
	Block          *BlockStatus     `json:"block,omitempty" doc:"Only in the answer to GET /me, and while the account is blocked"`
}

// PresentMe takes the result of a use case.
func PresentMe(s account.State, err error) (Me, error) {
	me := Me{
		ID: s.ID, Role: s.Role, Provider: s.Provider, Language: s.Language, LanguageChosen: s.LanguageChosen,
		Email: convert.OrNull(s.Email), EmailVerified: s.EmailVerified, EraseAt: convert.Instant(s.EraseAt), ConsentDue: s.ConsentDue,
	}
	if !s.EmailVerified || s.Confirmation.Email != s.Email {
		me.PendingEmail = convert.OrNull(s.Confirmation.Email)
	}
	return me, err
}

func (r *Routes) getMe(ctx context.Context, _ *struct{}) (Me, error) {
	me, err := PresentMe(httpapi.Account(ctx), nil)
	me.Block = convert.OrNull(PresentBlock(httpapi.Account(ctx).BlockedUntil, r.Clock.Now()))
	return me, err
}

// LanguageChoice sets an account's language.
type LanguageChoice struct {
	Language account.Language `json:"language" example:"ko" doc:"ko or en"`
}

func (r *Routes) setLanguage(ctx context.Context, in *struct{ Body LanguageChoice }) (Me, error) {
	return PresentMe(r.Accounts.SetLanguage(ctx, httpapi.Actor(ctx), in.Body.Language))
}

// EmailProposal names a new address.
type EmailProposal struct {
	Email string `json:"email" maxLength:"320" example:"name@example.com"`
}

func (r *Routes) proposeEmail(ctx context.Context, in *struct{ Body EmailProposal }) (Me, error) {
	return PresentMe(r.Accounts.ProposeEmail(ctx, httpapi.Actor(ctx), in.Body.Email))
}

// ConfirmedEmail is all that the holder of a link learns.
type ConfirmedEmail struct {
	Email         string `json:"email"`
	EmailVerified bool   `json:"email_verified"`
}

type confirmEmailInput struct {
	Navigation
	Token string `query:"token" required:"true" maxLength:"100"`
}

type confirmEmailOutput struct {
	Status   int
	Location string `header:"Location"`
	Body     ConfirmedEmail
}

func (r *Routes) confirmEmail(ctx context.Context, in *confirmEmailInput) (*confirmEmailOutput, error) {
	state, err := r.Accounts.ConfirmEmail(ctx, httpapi.Actor(ctx), in.Token)
	out := &confirmEmailOutput{Status: http.StatusOK, Body: ConfirmedEmail{Email: state.Email, EmailVerified: state.EmailVerified}}
	if !r.Browsers.showsPage(in.Navigation) {
		return out, err
	}
	page, news := "/", "confirmed"
	switch {
	case fault.KindOf(err) == fault.KindNotFound:
		news = "expired"
	case err != nil:
		news = "failed"
	case state.Role == account.Seller:
		page = "/seller"
	}
	out.Status, out.Location = http.StatusFound, withNews(page, "email", news)
	return out, nil
}
