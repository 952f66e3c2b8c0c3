package logins

import (
	"errors"
	"net/http"

	"lastcall/deploy/local/sandbox/internal/httpjson"
)

type naverTokens struct {
	AccessToken  string `json:"access_token"`
	RefreshToken string `json:"refresh_token"`
	TokenType    string `json:"token_type"`
	ExpiresIn    int    `json:"expires_in,string"`
}

type naverAnswer struct {
	ResultCode string       `json:"resultcode"`
	Message    string       `json:"message"`
	Response   naverProfile `json:"response,omitzero"`
}

// naverProfile does not say whether the address was verified.
type naverProfile struct {
	ID       string `json:"id"`
	Nickname string `json:"nickname"`
	Email    string `json:"email,omitempty"`
}

// naverToken answers 200 to its refusals too.
func (s *Server) naverToken(w http.ResponseWriter, r *http.Request) {
	if r.ParseForm() != nil || clientIn(r.Form) != s.cfg.Naver {
		refuse(w, http.StatusOK, "unauthorized_client", "wrong client id / client secret pair")
		return
	}
	result, err := s.exchange(Naver, r.Form)
	switch {
	case errors.Is(err, errBadGrant):
		refuse(w, http.StatusOK, "invalid_request", "no valid data in session")
	case err != nil:
		refuse(w, http.StatusOK, "server_error", err.Error())
	default:
		httpjson.Write(w, http.StatusOK, naverTokens{
			AccessToken: result.access, RefreshToken: result.refresh, TokenType: "bearer", ExpiresIn: accessLifetimeSeconds,
		})
	}
}

func (s *Server) naverUser(w http.ResponseWriter, r *http.Request) {
	person, ok := s.bearer(Naver, r)
	switch {
	case r.Header.Get("Authorization") == "":
		httpjson.Write(w, http.StatusUnauthorized, naverAnswer{ResultCode: "028", Message: "Authentication header not exists"})
	case !ok:
		httpjson.Write(w, http.StatusUnauthorized, naverAnswer{ResultCode: "024", Message: "Authentication failed"})
	default:
		profile := naverProfile{ID: person.idAt(Naver), Nickname: person.Name, Email: person.Email}
		httpjson.Write(w, http.StatusOK, naverAnswer{ResultCode: "00", Message: "success", Response: profile})
	}
}

// naverRevoke answers an unknown token like a known one.
func (s *Server) naverRevoke(w http.ResponseWriter, r *http.Request) {
	if r.ParseForm() != nil || r.PostForm.Get("token") == "" {
		refuse(w, http.StatusBadRequest, "invalid_request", "token is required")
		return
	}
	if clientIn(r.PostForm) != s.cfg.Naver {
		refuse(w, http.StatusUnauthorized, "unauthorized_client", "wrong client id / client secret pair")
		return
	}
	t, ok := s.findToken(Naver, r.PostForm.Get("token"))
	if !ok || t.Refresh != (r.PostForm.Get("token_type_hint") == "refresh_token") {
		return
	}
	if _, err := s.unlink(Naver, t.Person.idAt(Naver)); err != nil {
		fail(w, err)
	}
}
