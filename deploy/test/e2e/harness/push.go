package harness

import (
	"slices"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

// Device is one of the sandbox's.
type Device struct {
	api.StandInDevice
	// Registered is main-backend's record of it.
	Registered api.PushDevice

	w *World
}

// Browser subscribes for the account's Web Push, and registers.
func (w *World) Browser(account api.Client) *Device {
	w.t.Helper()
	return w.device(account, Must(account.NoticeSettings(w.ctx))(w.t).WebPushKey)
}

// App registers for the account's FCM.
func (w *World) App(account api.Client) *Device {
	w.t.Helper()
	return w.device(account, "")
}

func (w *World) device(account api.Client, webPushKey string) *Device {
	w.t.Helper()
	made := Must(w.NewStandInDevice(w.ctx, webPushKey))(w.t)
	return &Device{StandInDevice: made, Registered: Must(account.RegisterDevice(w.ctx, made.Address))(w.t), w: w}
}

// Inject replaces the device's faults.
func (d *Device) Inject(faults api.PushFaults) {
	d.w.t.Helper()
	require.NoError(d.w.t, d.w.SetPushFaults(d.w.ctx, d.StandInDevice, faults))
}

// Shown returns the pushes of a kind that the service has accepted so far.
func (d *Device) Shown(t require.TestingT, kind string) []api.Pushed {
	return slices.DeleteFunc(Must(d.w.Pushed(d.w.ctx, d.StandInDevice))(t), func(push api.Pushed) bool {
		assert.Empty(t, push.Problem)
		return push.Status/100 != 2 || push.Data["kind"] != kind
	})
}

// Await returns the nth accepted push of a kind, counting from one.
func (d *Device) Await(kind string, nth int) (push api.Pushed) {
	d.w.t.Helper()
	Eventually(d.w.t, func(t *assert.CollectT) {
		shown := d.Shown(t, kind)
		require.GreaterOrEqual(t, len(shown), nth, kind)
		push = shown[nth-1]
	})
	return push
}
