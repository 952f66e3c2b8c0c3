package oauth

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"lastcall/main-backend/internal/domain/account"
)

// firstInMilliseconds tells the two units of event_time apart. In seconds it would be over 3,000 years away.
const firstInMilliseconds = 100_000_000_000

// appleUnlinks are the events that end a link. The last two are spellings of one.
var appleUnlinks = []string{"consent-revoked", "account-deleted", "account-delete"}

type appleEvent struct {
	Type    string      `json:"type"`
	Subject string      `json:"sub"`
	Time    json.Number `json:"event_time"`
}

// UnmarshalJSON takes the object that Apple documents, and the string with that object which it sends.
func (e *appleEvent) UnmarshalJSON(data []byte) error {
	var quoted string
	if json.Unmarshal(data, &quoted) == nil {
		data = []byte(quoted)
	}
	type plain appleEvent
	return json.Unmarshal(data, (*plain)(e))
}

// latestTime is the last instant at which the event can have happened.
func (e *appleEvent) latestTime() time.Time {
	count, err := e.Time.Int64()
	switch {
	case err != nil:
		return time.Now()
	case count < firstInMilliseconds:
		return time.Unix(count+1, 0)
	}
	return time.UnixMilli(count + 1)
}

// AppleNotified reads Apple's word of a change to a person's account. The link is zero unless it has ended.
func (p *Providers) AppleNotified(ctx context.Context, payload string) (ended account.Link, at time.Time, err error) {
	if p.appleKeys == nil {
		return ended, at, errBadSignature
	}
	var claims struct {
		jwt.RegisteredClaims
		Event appleEvent `json:"events"`
	}
	err = p.verifyApple(ctx, payload, &claims, errBadSignature, jwt.WithAudience(p.apple.AppID, p.apple.ClientID))
	if err != nil || !slices.Contains(appleUnlinks, claims.Event.Type) {
		return ended, at, err
	}
	ended, err = linkOf(account.Apple, "payload", claims.Event.Subject)
	return ended, claims.Event.latestTime(), err
}
