package account

import (
	"cmp"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"lastcall/platform/fault"
)

// MaxAppStateBytes bounds the state that an app gets back.
const MaxAppStateBytes = 1024

// The refusals of an app's request. Their codes are those of OAuth 2.
var (
	ErrUnknownApp   = fault.New(fault.KindMalformed, "invalid_client", "no app is listed with this client_id and redirect_uri")
	ErrBadGrant     = fault.New(fault.KindMalformed, "invalid_grant", "the code or token is unknown, used, expired or for another request")
	errResponseType = fault.New(fault.KindMalformed, "unsupported_response_type", "response_type must be code")
	errScope        = fault.New(fault.KindMalformed, "invalid_scope", "scope must be customer or seller")
)

// BadAppRequest refuses a request with a missing or wrong parameter.
func BadAppRequest(reason string) error {
	return fault.New(fault.KindMalformed, "invalid_request", reason)
}

var (
	clientIDForm  = regexp.MustCompile(`^[A-Za-z0-9._-]{1,64}$`)
	challengeForm = regexp.MustCompile(`^[A-Za-z0-9_-]{43}$`)
)

// App is a native app with one of the addresses at which it takes a code. It has no secret, since anyone could read that out of it.
type App struct {
	ClientID    string
	RedirectURI string
}

// parseApp reads "client_id=redirect_uri". The address is an https link, or has a reversed domain as its scheme.
func parseApp(text string) (App, error) {
	id, address, _ := strings.Cut(text, "=")
	target, err := url.Parse(address)
	if err != nil || !clientIDForm.MatchString(id) || strings.Contains(address, "#") {
		return App{}, errors.New("want client_id=redirect_uri, without a fragment")
	}
	isLink := target.Scheme == "https" && target.Host != "" && target.User == nil
	isPrivate := strings.Contains(target.Scheme, ".") && target.OmitHost
	if !isLink && !isPrivate {
		return App{}, errors.New("want a redirect_uri such as https://example.com/app/signed-in or com.example.app:/signed-in")
	}
	return App{ClientID: id, RedirectURI: address}, nil
}

// Apps are those that may sign people in.
type Apps []App

// UnmarshalText reads a list with commas.
func (apps *Apps) UnmarshalText(text []byte) error {
	*apps = nil
	for item := range strings.SplitSeq(string(text), ",") {
		app, err := parseApp(item)
		if err != nil {
			return err
		}
		*apps = append(*apps, app)
	}
	return nil
}

// Has reports whether an app has the id.
func (apps Apps) Has(clientID string) bool {
	return slices.ContainsFunc(apps, func(app App) bool { return app.ClientID == clientID })
}

// AppRequest is an app's wish to sign a person in.
type AppRequest struct {
	App          App
	ResponseType string
	// Scope is the account's role. Empty means a customer.
	Scope           string
	State           string
	Challenge       string
	ChallengeMethod string
}

// Role returns that of the account which the app asks for.
func (r AppRequest) Role() Role { return cmp.Or(Role(r.Scope), Customer) }

// Check refuses a request that cannot lead to a code. After ErrUnknownApp, nothing may be sent to its address.
func (apps Apps) Check(r AppRequest) error {
	switch {
	case !slices.Contains(apps, r.App):
		return ErrUnknownApp
	case r.ResponseType == "":
		return BadAppRequest("response_type is required")
	case r.ResponseType != "code":
		return errResponseType
	case r.ChallengeMethod != "S256" || !challengeForm.MatchString(r.Challenge):
		return BadAppRequest("a code_challenge with the code_challenge_method S256 is required")
	case len(r.State) > MaxAppStateBytes:
		return BadAppRequest("state is too long")
	case r.Role() != Customer && r.Role() != Seller:
		return errScope
	}
	return nil
}
