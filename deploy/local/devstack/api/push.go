package api

import (
	"context"
	"net/http"

	"lastcall/deploy/local/devstack/api/mainapi"
)

type (
	NoticeSettings = mainapi.NoticeSettings
	PushDevice     = mainapi.PushDevice
)

// StandInDevice is a browser or an app behind the sandbox's push services.
type StandInDevice struct {
	ID string `json:"id"`
	// Address is the body that registers it.
	Address map[string]any `json:"address"`
}

// PushFaults are as docs/push.md describes them.
type PushFaults struct {
	Gone              bool `json:"gone,omitempty"`
	Status            int  `json:"status,omitempty"`
	RetryAfterSeconds int  `json:"retry_after_seconds,omitempty"`
}

// Pushed is a push that has reached the sandbox.
type Pushed struct {
	Status     int               `json:"status"`
	Problem    string            `json:"problem"`
	TTLSeconds int               `json:"ttl_seconds"`
	Urgent     bool              `json:"urgent"`
	Data       map[string]string `json:"data"`
}

func (c Client) NoticeSettings(ctx context.Context) (NoticeSettings, error) {
	return Get[NoticeSettings](ctx, c, c.Main("/me/notice-settings"))
}

// Switch sets one kind's switch for "push" or "mail".
func (c Client) Switch(ctx context.Context, kind, channel string, on bool) error {
	return c.Do(ctx, http.MethodPut, c.Main("/me/notice-settings"), map[string]any{"kinds": []map[string]any{{"kind": kind, channel: on}}}, http.StatusOK)
}

func (c Client) DecideOnAdverts(ctx context.Context, adverts, night bool) error {
	return c.Do(ctx, http.MethodPut, c.Main("/me/advert-consent"), mainapi.AdvertConsent{Adverts: adverts, Night: night}, http.StatusOK)
}

func (c Client) RegisterDevice(ctx context.Context, address map[string]any) (PushDevice, error) {
	return Call[PushDevice](ctx, c, http.MethodPost, c.Main("/me/devices"), address, http.StatusCreated)
}

func (c Client) PushDevices(ctx context.Context) ([]PushDevice, error) {
	return All[PushDevice](ctx, c, c.Main("/me/devices"))
}

// NewStandInDevice returns a browser that has subscribed with the key, or without one an app.
func (c Client) NewStandInDevice(ctx context.Context, webPushKey string) (StandInDevice, error) {
	return Post[StandInDevice](ctx, c, c.Sandbox("/push-devices"), map[string]string{"web_push_key": webPushKey})
}

func (c Client) SetPushFaults(ctx context.Context, d StandInDevice, faults PushFaults) error {
	return c.Do(ctx, http.MethodPut, c.Sandbox("/push-devices/%s/faults", d.ID), faults, http.StatusOK)
}

// Pushed lists the oldest first.
func (c Client) Pushed(ctx context.Context, d StandInDevice) ([]Pushed, error) {
	return All[Pushed](ctx, c, c.Sandbox("/push-devices/%s/messages", d.ID))
}
