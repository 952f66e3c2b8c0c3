package oauth

import (
	"context"
	"errors"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"golang.org/x/oauth2"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/fault"
)

const (
	appleIssuer  = "https://appleid.apple.com"
	appleKeysURL = appleIssuer + "/auth/keys"
	// appleLeeway allows for Apple's clock.
	appleLeeway = time.Minute
)

// apple has no PKCE, so a nonce ties its ID token to the attempt. With any scope, its answer must come as a posted form.
var apple = dialect{
	authorizeURL: appleIssuer + "/auth/authorize",
	tokenURL:     appleIssuer + "/auth/token",
	unlinkURL:    appleIssuer + "/auth/revoke",
	scopes:       []string{"name", "email"},

	authorizeOptions: func(verifier string) []oauth2.AuthCodeOption {
		return []oauth2.AuthCodeOption{oauth2.SetAuthURLParam("response_mode", "form_post"), oauth2.SetAuthURLParam("nonce", nonceOf(verifier))}
	},
	exchangeOptions: func(_, _ string) []oauth2.AuthCodeOption { return nil },
}

func nonceOf(verifier string) string { return oauth2.S256ChallengeFromVerifier(verifier) }

func (p *Providers) readAppleIdentity(ctx context.Context, token *oauth2.Token, verifier string) (account.Identity, error) {
	var claims struct {
		jwt.RegisteredClaims
		Nonce string `json:"nonce"`
		Email string `json:"email"`
		// EmailVerified is a boolean, or one in quotes.
		EmailVerified any `json:"email_verified"`
	}
	idToken, _ := token.Extra("id_token").(string)
	err := p.verifyApple(ctx, idToken, &claims, account.ErrSignInRefused, jwt.WithAudience(p.apple.ClientID), jwt.WithExpirationRequired())
	if err != nil {
		return account.Identity{}, err
	}
	if claims.Nonce != nonceOf(verifier) || claims.Subject == "" {
		return account.Identity{}, account.ErrSignInRefused.Because(errors.New("ID token: another nonce, or no user id"))
	}
	return account.Identity{
		Link:  account.Link{Subject: claims.Subject, UnlinkToken: token.RefreshToken},
		Email: claims.Email, EmailVerified: claims.Email != "" && (claims.EmailVerified == true || claims.EmailVerified == "true"),
	}, nil
}

// verifyApple returns the refusal for a token that is not Apple's, and an outage if that cannot be told now.
func (p *Providers) verifyApple(ctx context.Context, token string, claims jwt.Claims, refusal *fault.Error, checks ...jwt.ParserOption) error {
	checks = append(checks, jwt.WithValidMethods([]string{jwt.SigningMethodRS256.Alg()}), jwt.WithIssuer(appleIssuer), jwt.WithLeeway(appleLeeway))
	_, err := jwt.ParseWithClaims(token, claims, func(token *jwt.Token) (any, error) {
		id, _ := token.Header["kid"].(string)
		return p.appleKeys.find(ctx, id)
	}, checks...)
	if err == nil || fault.KindOf(err) == fault.KindUnavailable {
		return err
	}
	return refusal.Because(err)
}
