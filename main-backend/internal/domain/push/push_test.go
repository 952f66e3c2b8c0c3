package push_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/main-backend/internal/fixture"
)

func TestAnEndpointMustBeAtAKnownService(t *testing.T) {
	services := push.Services{Hosts: []string{"push.example.com", "*.notify.example.org"}}
	for endpoint, allowed := range map[string]bool{
		"https://push.example.com/a":             true,
		"https://PUSH.example.com:443/a":         true,
		"https://eu.notify.example.org/?token=a": true,
		"http://push.example.com/a":              false,
		"https://push.example.com:8443/a":        false,
		"https://me@push.example.com/a":          false,
		"https://below.push.example.com/a":       false,
		"https://push.example.com.example.net/a": false,
		"https://xnotify.example.org/a":          false,
		"https://example.net/push.example.com":   false,
	} {
		assert.Equal(t, allowed, services.CheckEndpoint(endpoint) == nil, endpoint)
	}
	assert.ErrorIs(t, services.Check(push.Address{Token: "token"}), push.ErrNotOffered)
}

func TestAPushLastsWhileItIsOfUse(t *testing.T) {
	evening := fixture.Noon.Add(8*time.Hour + 50*time.Minute)
	for name, c := range map[string]struct {
		kind    notice.Kind
		message push.Message
		want    time.Duration
	}{
		"a turn":                  {notice.TurnStarted, push.Message{HeldUntil: evening.Add(3 * time.Minute)}, 2 * time.Minute},
		"a turn that is over":     {notice.TurnStarted, push.Message{}, 0},
		"a new order":             {notice.OrderReceived, push.Message{PickupEndsAt: evening.Add(time.Hour)}, 59 * time.Minute},
		"one at the pickup's end": {notice.OrderReceived, push.Message{PickupEndsAt: evening}, 14 * time.Minute},
		"an advert before 21:00":  {notice.BackInStock, push.Message{Wishes: notice.Wishes{Consent: notice.Consent{Adverts: true}}}, 9 * time.Minute},
		"one allowed at night":    {notice.BackInStock, push.Message{Wishes: notice.Wishes{Consent: notice.Consent{Adverts: true, Night: true}}}, 29 * time.Minute},
		"a refund, switched off":  {notice.RefundCompleted, push.Message{Wishes: notice.Wishes{SwitchedOff: true}}, 0},
		"a recall, switched off":  {notice.ProductRecalled, push.Message{Wishes: notice.Wishes{SwitchedOff: true}}, 7*24*time.Hour - time.Minute},
	} {
		c.message.DeviceID, c.message.Notice = uuid.New(), notice.Notice{Kind: c.kind, At: evening}
		assert.Equal(t, c.want, c.message.TimeLeft(evening.Add(time.Minute)), name)
	}
}
