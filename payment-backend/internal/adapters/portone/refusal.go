package portone

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/platform/breaker"
	"lastcall/platform/fault"
)

// refusal is an error that PortOne itself has stated.
type refusal struct {
	Type   string `json:"type"`
	PGCode string `json:"pgCode"`
}

func (r *refusal) Error() string {
	return plain(strings.TrimSpace(r.Type + " " + r.PGCode))
}

func refusedAs(err error, errorType string) bool {
	stated, ok := errors.AsType[*refusal](err)
	return ok && stated.Type == errorType
}

// plain makes PortOne's text fit to be stored and logged.
func plain(text string) string {
	return fmt.Sprintf("%.200s", strings.ReplaceAll(text, "\x00", ""))
}

// classify believes only PortOne's own error bodies: a proxy's 404 or 403 says nothing of a payment or a secret.
func classify(status int, body []byte) error {
	var stated refusal
	_ = json.Unmarshal(body, &stated) // A body that is not PortOne's leaves the type empty.
	unexplained := fmt.Errorf("HTTP %d %s", status, stated.Error())
	switch {
	case stated.Type == providerError: // A 502, but it is one shop's provider that failed, and not PortOne.
		return breaker.Answer(&stated)
	case strings.HasPrefix(stated.Type, "PLATFORM_"): // These have a 403 that is no rejected secret, and a 503 that is a bank's.
		return breaker.Answer(&stated)
	case status/100 != 4:
		return unexplained
	case stated.Type == "" || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout:
		return breaker.Answer(fault.Unavailable(name, unexplained))
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return breaker.Answer(merchant.ErrRejected.Because(errors.New(stated.Error())))
	}
	return breaker.Answer(&stated)
}

// orUnavailable turns a refusal that the caller has no use for into no answer at all.
func orUnavailable(err error) error {
	if _, stated := errors.AsType[*refusal](err); stated {
		return fault.Unavailable(name, err)
	}
	return err
}
