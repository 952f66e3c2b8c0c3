package control

import (
	"errors"
	"net/http"
	"strings"

	"lastcall/deploy/local/sandbox/internal/httpjson"
	"lastcall/deploy/local/sandbox/internal/portone"
)

// list always has everything on its one page.
type list[T any] struct {
	Items      []T     `json:"items"`
	NextCursor *string `json:"next_cursor"`
}

// route answers 200 with its result as JSON, or with a problem document.
type route func(*http.Request) (any, error)

func (handle route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	result, err := handle(r)
	if err == nil {
		httpjson.Write(w, http.StatusOK, result)
		return
	}
	problem, ok := errors.AsType[*problemError](err)
	if refusal, refused := errors.AsType[*portone.Error](err); refused {
		problem = &problemError{Status: refusal.Status, Code: strings.ToLower(refusal.Type), Detail: refusal.Message}
	} else if !ok {
		problem = &problemError{Status: http.StatusInternalServerError, Code: "internal", Detail: err.Error()}
	}
	w.Header().Set("Content-Type", "application/problem+json")
	httpjson.Write(w, problem.Status, problem)
}

type problemError struct {
	Status int    `json:"status"`
	Code   string `json:"code"`
	Detail string `json:"detail"`
}

func (p *problemError) Error() string { return p.Detail }

func badRequest(detail string) error {
	return &problemError{Status: http.StatusBadRequest, Code: "invalid_request", Detail: detail}
}

// bodyOf decodes the request over the defaults.
func bodyOf[T any](r *http.Request, defaults T) (T, error) {
	if err := httpjson.Read(r, &defaults); err != nil {
		return defaults, badRequest(err.Error())
	}
	return defaults, nil
}
