package control

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"lastcall/deploy/local/sandbox/internal/logins"
)

// browser stops at each redirect, so that signIn can take the next step itself.
var browser = &http.Client{
	Timeout:       30 * time.Second,
	Transport:     &http.Transport{MaxIdleConnsPerHost: 64, IdleConnTimeout: 5 * time.Second},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

type signInRequest struct {
	Role     string          `json:"role"`
	Name     string          `json:"name"`
	Provider logins.Provider `json:"provider"`
	// Email replaces the person's address. Empty, they share none.
	Email         *string `json:"email"`
	EmailVerified bool    `json:"email_verified"`
}

// signIn does what a person and their browser do: start at main-backend, consent, and come back with the code.
func (c Routes) signIn(r *http.Request) (any, error) {
	body, err := bodyOf(r, signInRequest{Provider: logins.Google, EmailVerified: true})
	if err != nil {
		return nil, err
	}
	person := logins.Named(strings.TrimSpace(body.Name))
	if person.Name == "" {
		return nil, badRequest("name is required")
	}
	if !slices.Contains([]logins.Provider{logins.Google, logins.Kakao, logins.Naver, logins.Apple}, body.Provider) {
		return nil, badRequest(logins.ErrUnknownProvider.Error())
	}
	if person.EmailVerified = body.EmailVerified; body.Email != nil {
		person.Email = *body.Email
	}

	login, err := c.visit(r.Context(), fmt.Sprintf("/api/v1/auth/%s/login?role=%s", body.Provider, url.QueryEscape(body.Role)), nil)
	if err != nil {
		return nil, err
	}
	authorize, err := url.Parse(login.location)
	if err != nil {
		return nil, err
	}
	callback, err := c.Logins.Consent(body.Provider, authorize.Query(), person)
	if err != nil {
		return nil, fmt.Errorf("%s refused main-backend's request: %w", body.Provider, err)
	}
	if body.Provider == logins.Apple {
		posted, err := c.post(r.Context(), callback.Path, "application/x-www-form-urlencoded", callback.RawQuery)
		if err != nil {
			return nil, err
		}
		if callback, err = url.Parse(posted.location); err != nil {
			return nil, err
		}
	}
	signedIn, err := c.visit(r.Context(), callback.RequestURI(), login.cookies)
	return signedIn.body, err
}

type visited struct {
	location string
	cookies  []*http.Cookie
	body     json.RawMessage
}

// visit gets a page of main-backend's, and passes on its refusals.
func (c Routes) visit(ctx context.Context, path string, cookies []*http.Cookie) (visited, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, c.Config.MainBackendURL+path, nil)
	if err != nil {
		return visited{}, err
	}
	for _, cookie := range cookies {
		req.AddCookie(cookie)
	}
	return send(req)
}

// post has no cookies, like a post from another site.
func (c Routes) post(ctx context.Context, path, contentType, body string) (visited, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, c.Config.MainBackendURL+path, strings.NewReader(body))
	if err != nil {
		return visited{}, err
	}
	req.Header.Set("Content-Type", contentType)
	return send(req)
}

func send(req *http.Request) (visited, error) {
	resp, err := browser.Do(req)
	if err != nil {
		return visited{}, &problemError{Status: http.StatusServiceUnavailable, Code: "dependency_unavailable", Detail: "main-backend does not answer"}
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if resp.StatusCode >= http.StatusBadRequest {
		return visited{}, &problemError{Status: resp.StatusCode, Code: "sign_in_refused", Detail: "main-backend answered " + string(body)}
	}
	return visited{location: resp.Header.Get("Location"), cookies: resp.Cookies(), body: body}, err
}

type linkState struct {
	UserID string `json:"user_id"`
	Linked bool   `json:"linked"`
}

func (c Routes) link(r *http.Request) (any, error) {
	userID, linked, err := c.Logins.Linked(logins.Provider(r.PathValue("provider")), strings.TrimSpace(r.URL.Query().Get("name")))
	if err != nil {
		return nil, badRequest(err.Error())
	}
	return linkState{UserID: userID, Linked: linked}, nil
}

type appleEventRequest struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

// appleEvent sends Apple's notification to main-backend, and returns its body.
func (c Routes) appleEvent(r *http.Request) (any, error) {
	body, err := bodyOf(r, appleEventRequest{})
	if err != nil {
		return nil, err
	}
	types := []string{"consent-revoked", "account-deleted", "account-delete", "email-disabled", "email-enabled"}
	if body.Name = strings.TrimSpace(body.Name); body.Name == "" || !slices.Contains(types, body.Type) {
		return nil, badRequest("name is required, and type must be one of " + strings.Join(types, ", "))
	}
	payload, err := c.Logins.AppleEvent(body.Name, body.Type)
	if err != nil {
		return nil, err
	}
	notification := fmt.Sprintf(`{"payload":%q}`, payload)
	_, err = c.post(r.Context(), "/api/v1/auth/apple/notifications", "application/json", notification)
	return json.RawMessage(notification), err
}
