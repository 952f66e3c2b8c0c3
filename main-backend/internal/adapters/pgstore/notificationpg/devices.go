package notificationpg

import (
	"cmp"
	"context"
	"encoding/hex"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/platform/doctor"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
)

// Devices implements notificationports.Devices.
type Devices struct {
	DB   *postgres.DB
	Keys *keyring.Ring
}

type sealedAddress struct {
	AddressDigest []byte
	keyring.Sealed
}

func addressOwner(digest []byte) string { return "device " + hex.EncodeToString(digest) }

func (s sealedAddress) open(keys *keyring.Ring) (address push.Address, _ error) {
	plain, err := keys.Open(s.Sealed, addressOwner(s.AddressDigest))
	if err != nil {
		return address, err
	}
	err = json.Unmarshal(plain, &address)
	return address, err
}

func (d *Devices) seal(address push.Address) (keyring.Sealed, error) {
	plain, err := json.Marshal(address) //nolint:gosec // It is sealed here.
	return d.Keys.Seal(plain, addressOwner(address.Digest())), err
}

func (d *Devices) Put(ctx context.Context, accountID uuid.UUID, login account.LoginID, address push.Address, now time.Time) (push.Device, error) {
	sealed, err := d.seal(address)
	if err != nil {
		return push.Device{}, err
	}
	device, err := postgres.One[push.Device](ctx, d.DB, `
		INSERT INTO push_devices (account_id, login_digest, kind, address_digest, key_name, ciphertext, registered_at)
		SELECT account_id, key_digest, $2, $3, $4, $5, $6 FROM logins WHERE key_digest = decode($1, 'hex') FOR KEY SHARE
		ON CONFLICT (address_digest) DO UPDATE SET account_id = EXCLUDED.account_id, login_digest = EXCLUDED.login_digest,
			key_name = EXCLUDED.key_name, ciphertext = EXCLUDED.ciphertext, registered_at = EXCLUDED.registered_at
		RETURNING id, kind, registered_at`, string(login), address.Kind(), address.Digest(), sealed.KeyName, sealed.Ciphertext, now)
	if err != nil {
		return device, pgstore.OrMissing(err, account.ErrSignedOut)
	}
	return device, d.DB.Write(ctx, `
		DELETE FROM push_devices WHERE id = ANY (ARRAY(SELECT id FROM push_devices WHERE account_id = $1 ORDER BY registered_at DESC OFFSET $2))`,
		accountID, push.MaxDevices)
}

func (d *Devices) List(ctx context.Context, accountID uuid.UUID) ([]push.Device, error) {
	return postgres.All[push.Device](ctx, d.DB, "SELECT id, kind, registered_at FROM push_devices WHERE account_id = $1 ORDER BY registered_at DESC", accountID)
}

func (d *Devices) Remove(ctx context.Context, accountID, deviceID uuid.UUID) error {
	removed, err := d.DB.Exec(ctx, "DELETE FROM push_devices WHERE id = $1 AND account_id = $2", deviceID, accountID)
	if err == nil && removed == 0 {
		return push.ErrNotFound
	}
	return err
}

// Reencrypt seals under the first key every address that is under another, and returns how many that was.
func (d *Devices) Reencrypt(ctx context.Context) (count int, _ error) {
	for {
		rows, err := postgres.All[sealedAddress](ctx, d.DB,
			"SELECT address_digest, key_name, ciphertext FROM push_devices WHERE key_name <> $1 LIMIT 1000", d.Keys.CurrentKey())
		if err != nil || len(rows) == 0 {
			return count, err
		}
		for _, row := range rows {
			if err := d.reseal(ctx, row); err != nil {
				return count, err
			}
			count++
		}
	}
}

// reseal leaves a device that has registered again meanwhile.
func (d *Devices) reseal(ctx context.Context, row sealedAddress) error {
	owner := addressOwner(row.AddressDigest)
	plain, err := d.Keys.Open(row.Sealed, owner)
	if err != nil {
		return err
	}
	sealed := d.Keys.Seal(plain, owner)
	_, err = d.DB.Exec(ctx, "UPDATE push_devices SET key_name = $3, ciphertext = $4 WHERE address_digest = $1 AND ciphertext = $2",
		row.AddressDigest, row.Ciphertext, sealed.KeyName, sealed.Ciphertext)
	return err
}

// ExamineKeys opens one address under each key that is in use.
func (d *Devices) ExamineKeys(ctx context.Context) error {
	rows, err := postgres.All[sealedAddress](ctx, d.DB, "SELECT DISTINCT ON (key_name) address_digest, key_name, ciphertext FROM push_devices")
	for _, row := range rows {
		_, unopened := row.open(d.Keys)
		err = cmp.Or(err, unopened)
	}
	return doctor.Blame("ENCRYPTION_KEYS", err)
}
