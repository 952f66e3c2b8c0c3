package notificationhttp

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) deviceRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "registerDevice", Pattern: "POST /me/devices", Status: http.StatusCreated,
		Summary: "Have your notices pushed to a browser or an app, until this login ends. Repeat it at each start"}, r.registerDevice)
	web.JSON(g, web.Route{ID: "listDevices", Pattern: "GET /me/devices", Summary: "List the devices that get your pushes, latest first"}, r.listDevices)
	web.Empty(g, web.Route{ID: "removeDevice", Pattern: "DELETE /me/devices/{device_id}", Summary: "Stop pushing to a device"}, r.removeDevice)
}

// PushAddress has a browser's PushSubscription as it is, or else one of token and fid.
type PushAddress struct {
	Endpoint       string   `json:"endpoint,omitempty" maxLength:"2048" doc:"At one of the browsers' push services"`
	Keys           PushKeys `json:"keys,omitzero" required:"false"`
	ExpirationTime *float64 `json:"expirationTime,omitempty" nullable:"true" doc:"Not used: the push service says when a subscription has ended"`
	Token          string   `json:"token,omitempty" maxLength:"4096" doc:"An app's FCM registration token"`
	FID            string   `json:"fid,omitempty" maxLength:"256" doc:"An app's Firebase installation id"`
}

// PushKeys are in base64url.
type PushKeys struct {
	P256DH string `json:"p256dh" maxLength:"88"`
	Auth   string `json:"auth" maxLength:"24"`
}

// PushDevice is a browser or an app. Its address is never shown.
type PushDevice struct {
	ID           uuid.UUID `json:"id" format:"uuid"`
	Kind         push.Kind `json:"kind" enum:"web_push,fcm"`
	RegisteredAt time.Time `json:"registered_at" doc:"The latest time"`
}

func presentDevice(d push.Device) PushDevice {
	return PushDevice{ID: d.ID, Kind: d.Kind, RegisteredAt: d.RegisteredAt.UTC()}
}

func (r *Routes) registerDevice(ctx context.Context, in *struct{ Body PushAddress }) (PushDevice, error) {
	a := in.Body
	device, err := r.Devices.Register(ctx, httpapi.Actor(ctx),
		push.Address{Endpoint: a.Endpoint, PublicKey: a.Keys.P256DH, AuthSecret: a.Keys.Auth, Token: a.Token, InstallationID: a.FID})
	return presentDevice(device), err
}

func (r *Routes) listDevices(ctx context.Context, _ *struct{}) (page.List[PushDevice], error) {
	devices, err := r.Devices.List(ctx, httpapi.Actor(ctx))
	return page.Map(page.List[push.Device]{Items: devices}, presentDevice), err
}

type devicePath struct {
	DeviceID uuid.UUID `path:"device_id" format:"uuid"`
}

func (r *Routes) removeDevice(ctx context.Context, in *devicePath) error {
	return r.Devices.Remove(ctx, httpapi.Actor(ctx), in.DeviceID)
}
