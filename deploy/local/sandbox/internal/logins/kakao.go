package logins

import (
	"encoding/json"
	"errors"
	"net/http"

	"lastcall/deploy/local/sandbox/internal/httpjson"
)

const kakaoRefreshLifetimeSeconds = 60 * 24 * 3600

type kakaoTokens struct {
	TokenType        string `json:"token_type"`
	AccessToken      string `json:"access_token"`
	ExpiresIn        int    `json:"expires_in"`
	RefreshToken     string `json:"refresh_token"`
	RefreshExpiresIn int    `json:"refresh_token_expires_in"`
}

type kakaoProfile struct {
	ID      json.Number  `json:"id"`
	Account kakaoAccount `json:"kakao_account,omitzero"`
}

type kakaoAccount struct {
	Profile struct {
		Nickname string `json:"nickname"`
	} `json:"profile"`
	EmailNeedsAgreement bool   `json:"email_needs_agreement"`
	Email               string `json:"email,omitempty"`
	EmailValid          *bool  `json:"is_email_valid,omitempty"`
	EmailVerified       *bool  `json:"is_email_verified,omitempty"`
}

type kakaoError struct {
	Code    int    `json:"code"`
	Message string `json:"msg"`
}

var kakaoBadToken = kakaoError{Code: -401, Message: "this access token does not exist"}

// kakaoToken takes the secret from the form body and nowhere else.
func (s *Server) kakaoToken(w http.ResponseWriter, r *http.Request) {
	if r.ParseForm() != nil || clientIn(r.PostForm) != s.cfg.Kakao {
		httpjson.Write(w, http.StatusUnauthorized, oauthError{Error: "invalid_client", Description: "Bad client credentials", KakaoCode: "KOE010"})
		return
	}
	result, err := s.exchange(Kakao, r.PostForm)
	switch {
	case errors.Is(err, errBadGrant):
		httpjson.Write(w, http.StatusBadRequest, oauthError{Error: "invalid_grant", Description: "authorization code not found", KakaoCode: "KOE320"})
	case err != nil:
		fail(w, err)
	default:
		httpjson.Write(w, http.StatusOK, kakaoTokens{
			TokenType: "bearer", AccessToken: result.access, ExpiresIn: accessLifetimeSeconds,
			RefreshToken: result.refresh, RefreshExpiresIn: kakaoRefreshLifetimeSeconds,
		})
	}
}

func (s *Server) kakaoUser(w http.ResponseWriter, r *http.Request) {
	person, ok := s.bearer(Kakao, r)
	if !ok {
		httpjson.Write(w, http.StatusUnauthorized, kakaoBadToken)
		return
	}
	account := kakaoAccount{Email: person.Email, EmailNeedsAgreement: person.Email == ""}
	account.Profile.Nickname = person.Name
	if person.Email != "" {
		account.EmailValid, account.EmailVerified = new(true), &person.EmailVerified
	}
	httpjson.Write(w, http.StatusOK, kakaoProfile{ID: json.Number(person.idAt(Kakao)), Account: account})
}

// kakaoUnlink takes the person's own token, or the app's admin key and the person's id.
func (s *Server) kakaoUnlink(w http.ResponseWriter, r *http.Request) {
	userID := r.PostFormValue("target_id")
	if person, ok := s.bearer(Kakao, r); ok {
		userID = person.idAt(Kakao)
	} else if r.Header.Get("Authorization") != "KakaoAK "+s.cfg.KakaoAdminKey {
		httpjson.Write(w, http.StatusUnauthorized, kakaoBadToken)
		return
	} else if userID == "" || r.PostFormValue("target_id_type") != "user_id" {
		httpjson.Write(w, http.StatusBadRequest, kakaoError{Code: -2, Message: "target_id_type and target_id are required"})
		return
	}
	wasLinked, err := s.unlink(Kakao, userID)
	switch {
	case err != nil:
		fail(w, err)
	case !wasLinked:
		httpjson.Write(w, http.StatusBadRequest, kakaoError{Code: -101, Message: "NotRegisteredUserException"})
	default:
		httpjson.Write(w, http.StatusOK, kakaoProfile{ID: json.Number(userID)})
	}
}
