package web_test

import (
	"context"
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/accesstoken"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

type noteInput struct {
	ID   string `path:"id"`
	Body struct {
		Lines []struct {
			Text string `json:"text"`
		} `json:"lines"`
	}
}

func seed(keyID string) []byte { return []byte(strings.Repeat(keyID, ed25519.SeedSize)) }

func signingKey(t *testing.T, id string) *accesstoken.SigningKey {
	t.Helper()
	var key accesstoken.SigningKey
	require.NoError(t, key.UnmarshalText([]byte(id+":"+base64.StdEncoding.EncodeToString(seed(id)))))
	return &key
}

func publicKey(t *testing.T, id string) (key accesstoken.PublicKey) {
	t.Helper()
	public := ed25519.NewKeyFromSeed(seed(id)).Public().(ed25519.PublicKey)
	require.NoError(t, key.UnmarshalText([]byte(id+":"+base64.StdEncoding.EncodeToString(public))))
	return key
}

func token(t *testing.T, keyID string, role accesstoken.Role, lifetime time.Duration) string {
	t.Helper()
	signed, err := signingKey(t, keyID).Sign(accesstoken.Account{ID: uuid.New(), Role: role}, lifetime)
	require.NoError(t, err)
	return signed
}

// newServer has POST /notes/{id} for each kind of caller. It fails with the given error.
func newServer(t *testing.T, failure error) *web.Server {
	t.Helper()
	verifier := accesstoken.NewVerifier(accesstoken.Config{PublicKeys: []accesstoken.PublicKey{publicKey(t, "a"), publicKey(t, "b")}})
	server := web.NewServer("Test",
		web.Config{RequestTimeout: time.Minute, OperatorTokens: []web.OperatorToken{{Name: "on-call", Token: "operator"}}},
		[]string{"new", "old"}, verifier, slog.New(slog.DiscardHandler))
	for id, group := range map[string]web.Group{
		"seller": server.Accounts("Notes", accesstoken.Seller), "internal": server.Internal(), "operator": server.Operators("notes", web.AnyOperator),
	} {
		web.Empty(group, web.Route{ID: id, Pattern: "POST /notes/{id}"}, func(context.Context, *noteInput) error { return failure })
	}
	return server
}

func post(t *testing.T, server *web.Server, path, body string, headers ...string) (*httptest.ResponseRecorder, web.Problem) {
	t.Helper()
	request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, strings.NewReader(body))
	request.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	server.ServeHTTP(response, request)

	var problem web.Problem
	if response.Code >= http.StatusBadRequest {
		assert.Equal(t, "application/problem+json", response.Header().Get("Content-Type"))
		require.NoError(t, json.Unmarshal(response.Body.Bytes(), &problem))
	}
	return response, problem
}

func TestEachGroupAdmitsOnlyItsCallers(t *testing.T) {
	server, seller := newServer(t, nil), token(t, "a", accesstoken.Seller, time.Minute)
	bearer := func(token string) []string { return []string{"Authorization", "Bearer " + token} }
	for name, c := range map[string]struct {
		prefix  string
		headers []string
		want    int
	}{
		"seller":                   {"v1", bearer(seller), 204},
		"seller, second key":       {"v1", bearer(token(t, "b", accesstoken.Seller, time.Minute)), 204},
		"unknown key":              {"v1", bearer(token(t, "c", accesstoken.Seller, time.Minute)), 401},
		"expired":                  {"v1", bearer(token(t, "a", accesstoken.Seller, -time.Minute)), 401},
		"wrong role":               {"v1", bearer(token(t, "a", accesstoken.Customer, time.Minute)), 403},
		"nobody":                   {"v1", nil, 401},
		"cookie":                   {"v1", []string{"Cookie", web.AccessCookie + "=" + seller, web.CSRFHeader, "1"}, 204},
		"cookie without header":    {"v1", []string{"Cookie", web.AccessCookie + "=" + seller}, 403},
		"service, outgoing token":  {"internal", bearer("old"), 204},
		"operator as service":      {"internal", bearer("operator"), 401},
		"operator":                 {"ops", bearer("operator"), 204},
		"service as operator":      {"ops", bearer("new"), 401},
		"operator in capital path": {"OPS", bearer("operator"), 404},
	} {
		response, _ := post(t, server, "/api/"+c.prefix+"/notes/1", `{"lines": []}`, c.headers...)
		assert.Equal(t, c.want, response.Code, name)
	}
}

func TestBadInputIsRefusedByField(t *testing.T) {
	server := newServer(t, nil)
	for _, c := range []struct{ path, body, field string }{
		{"1", `{"lines": [{"text": "ok"}, {"text": "a\u0000b"}]}`, "lines[1].text"},
		{"1", "{\"lines\": [{\"text\": \"a\xffb\"}]}", "lines[0].text"},
		{"1", `{"lines": [{}]}`, "lines[0].text"},
		{"1", `{"lines": [{"text": 7}]}`, "lines[0].text"},
		{"1", `{"lines": [], "lnes": []}`, "lnes"},
		{"1", `{"lines": [`, "body"},
		{"a%00b", `{"lines": []}`, "id"},
		{"1?q=%ff", `{"lines": []}`, "q"},
	} {
		response, problem := post(t, server, "/api/ops/notes/"+c.path, c.body, "Authorization", "Bearer operator")
		assert.Contains(t, []int{400, 422}, response.Code, c.body)
		require.Len(t, problem.Errors, 1, c.body)
		assert.Equal(t, c.field, problem.Errors[0].Field)
		assert.Equal(t, c.field+": "+problem.Errors[0].Message, problem.Detail)
	}

	response, _ := post(t, server, "/api/ops/notes/1", `{"lines": [{"text": "\\u0000"}]}`, "Authorization", "Bearer operator")
	assert.Equal(t, http.StatusNoContent, response.Code, "text that only spells the escape is text")
}

func TestJSONSentAsAFormIsToldWhichHeaderItLacks(t *testing.T) {
	_, problem := post(t, newServer(t, nil), "/api/ops/notes/1", `{"lines": []}`,
		"Authorization", "Bearer operator", "Content-Type", "application/x-www-form-urlencoded")

	assert.Equal(t, "unsupported_media_type", problem.Code)
	assert.Contains(t, problem.Detail, "Content-Type: application/json")
}

func TestTheDocumentOpensWithThePublicRoutes(t *testing.T) {
	response := httptest.NewRecorder()
	newServer(t, nil).ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/openapi.json", http.NoBody))

	assert.Contains(t, response.Body.String(), `"tags":[{"name":"Notes"}]`)
}

func TestAFailureShowsNothingInternal(t *testing.T) {
	secret := errors.New("password=hunter2")
	for failure, want := range map[error]web.Problem{
		secret:                               {Status: 500, Code: "internal"},
		fault.Unavailable("portone", secret): {Status: 503, Code: "dependency_unavailable"},
	} {
		response, problem := post(t, newServer(t, failure), "/api/ops/notes/1", `{"lines": []}`, "Authorization", "Bearer operator")
		assert.Equal(t, want.Status, response.Code)
		assert.Equal(t, want.Code, problem.Code)
		assert.NotContains(t, response.Body.String(), "hunter2")
		assert.Equal(t, want.Status == 503, response.Header().Get("Retry-After") != "")
	}
}
