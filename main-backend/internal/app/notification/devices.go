package notification

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/notificationports"
)

// Devices is how an account says where its notices are pushed to.
type Devices struct {
	Tx       ports.Transactor
	Clock    ports.Clock
	Devices  notificationports.Devices
	Services push.Services
}

// Register may be repeated: an address is one device.
func (s *Devices) Register(ctx context.Context, actor access.Actor, address push.Address) (device push.Device, _ error) {
	if err := actor.Check(access.ReadNotices); err != nil {
		return device, err
	}
	if err := s.Services.Check(address); err != nil {
		return device, err
	}
	err := s.Tx.InTx(ctx, func(ctx context.Context) (err error) {
		device, err = s.Devices.Put(ctx, actor.AccountID, actor.Login, address, s.Clock.Now())
		return err
	})
	return device, err
}

// List returns the latest first.
func (s *Devices) List(ctx context.Context, actor access.Actor) ([]push.Device, error) {
	if err := actor.Check(access.ReadNotices); err != nil {
		return nil, err
	}
	return s.Devices.List(ctx, actor.AccountID)
}

// Remove also stops the pushes that wait for the device.
func (s *Devices) Remove(ctx context.Context, actor access.Actor, deviceID uuid.UUID) error {
	if err := actor.Check(access.ReadNotices); err != nil {
		return err
	}
	return s.Devices.Remove(ctx, actor.AccountID, deviceID)
}
