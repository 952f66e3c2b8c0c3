package pushers

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/jwt"

	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/breaker"
)

type fcm struct {
	sendURL string
	account *jwt.Config
	client  *http.Client
	breaker *breaker.Breaker
	// tokens keeps the access token until it expires.
	tokens atomic.Pointer[oauth2.TokenSource]
}

func newFCM(cfg Config, breakers *breaker.Registry) (*fcm, error) {
	text, err := os.ReadFile(cfg.FCMCredentialsFile)
	if err != nil {
		return nil, fmt.Errorf("FCM_CREDENTIALS_FILE: %w", err)
	}
	var file struct {
		ProjectID string `json:"project_id"`
		Email     string `json:"client_email"`
		Key       string `json:"private_key"`
		KeyID     string `json:"private_key_id"`
		TokenURL  string `json:"token_uri"`
	}
	if json.Unmarshal(text, &file) != nil || slices.Contains([]string{file.ProjectID, file.Email, file.Key, file.TokenURL}, "") {
		return nil, errors.New("FCM_CREDENTIALS_FILE is not the JSON key of a service account") // The decoder's error may quote it.
	}
	f := &fcm{
		sendURL: cfg.FCMURL.Join("/v1/projects/" + url.PathEscape(file.ProjectID) + "/messages:send"),
		account: &jwt.Config{
			Email: file.Email, PrivateKey: []byte(file.Key), PrivateKeyID: file.KeyID, TokenURL: file.TokenURL,
			Scopes: []string{"https://www.googleapis.com/auth/firebase.messaging"},
		},
		client:  &http.Client{Timeout: answerWithin},
		breaker: breakers.New("fcm", answerWithin, reach(http.DefaultTransport, string(cfg.FCMURL))),
	}
	f.forgetToken()
	return f, nil
}

// forgetToken gives the source a client with a timeout, because its call ignores deadlines.
func (f *fcm) forgetToken() {
	f.tokens.Store(new(f.account.TokenSource(context.WithValue(context.Background(), oauth2.HTTPClient, f.client))))
}

var errTokenRefused = errors.New("fcm refuses the access token")

func (f *fcm) send(ctx context.Context, d delivery) error {
	body, err := encode(fcmRequest(d))
	if err != nil {
		return err
	}
	return f.breaker.Do(ctx, func(ctx context.Context) error {
		err := f.post(ctx, body)
		if errors.Is(err, errTokenRefused) {
			f.forgetToken() //nolint:contextcheck // The source outlives this call.
			return f.post(ctx, body)
		}
		return err
	})
}

func (f *fcm) post(ctx context.Context, body []byte) error {
	token, err := (*f.tokens.Load()).Token()
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, f.sendURL, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	token.SetAuthHeader(request)
	answer, err := f.client.Do(request)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	var refusal fcmRefusal
	_ = json.NewDecoder(io.LimitReader(answer.Body, maxAnswerBytes)).Decode(&refusal) // Without one, the status decides.
	switch {
	case refusal.blamesDevice():
		return breaker.Answer(notificationports.ErrDeviceGone)
	case answer.StatusCode == http.StatusUnauthorized && refusal.code() == "":
		return errTokenRefused
	}
	return outcome(strings.TrimSpace("fcm "+refusal.code()), answer)
}
