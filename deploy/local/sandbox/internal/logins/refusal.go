package logins

import (
	"net/http"

	"lastcall/deploy/local/sandbox/internal/httpjson"
)

type oauthError struct {
	Error       string `json:"error"`
	Description string `json:"error_description"`
	KakaoCode   string `json:"error_code,omitempty"`
}

func refuse(w http.ResponseWriter, status int, code, description string) {
	httpjson.Write(w, status, oauthError{Error: code, Description: description})
}

func fail(w http.ResponseWriter, err error) {
	refuse(w, http.StatusInternalServerError, "server_error", err.Error())
}
