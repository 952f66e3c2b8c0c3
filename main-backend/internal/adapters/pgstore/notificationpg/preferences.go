package notificationpg

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Switches implements notificationports.Switches.
type Switches struct {
	DB *postgres.DB
}

type switchRow struct {
	bun.BaseModel `bun:"table:notice_switches"`

	AccountID uuid.UUID      `bun:",pk"`
	Kind      notice.Kind    `bun:",pk"`
	Channel   notice.Channel `bun:",pk"`
	IsOn      bool
}

func (s *Switches) Of(ctx context.Context, accountID uuid.UUID) ([]notice.Switch, error) {
	var rows []switchRow
	err := s.DB.Conn(ctx).NewSelect().Model(&rows).Where("account_id = ?", accountID).Scan(ctx)
	return convert.Slice(rows, func(r switchRow) notice.Switch { return notice.Switch{Kind: r.Kind, Channel: r.Channel, On: r.IsOn} }), err
}

// Set writes in a fixed order, so that two requests cannot wait for each other.
func (s *Switches) Set(ctx context.Context, accountID uuid.UUID, switches []notice.Switch) error {
	_, err := s.DB.Exec(ctx, `
		INSERT INTO notice_switches (account_id, kind, channel, is_on) SELECT $1, * FROM unnest($2::text[], $3::text[], $4::boolean[]) ORDER BY 2, 3
		ON CONFLICT (account_id, kind, channel) DO UPDATE SET is_on = EXCLUDED.is_on`, accountID,
		convert.Slice(switches, func(s notice.Switch) string { return string(s.Kind) }),
		convert.Slice(switches, func(s notice.Switch) string { return string(s.Channel) }),
		convert.Slice(switches, func(s notice.Switch) bool { return s.On }))
	return err
}

// Consents implements notificationports.Consents.
type Consents struct {
	DB *postgres.DB
}

const latestConsent = "FROM advert_consents WHERE account_id = $1 ORDER BY serial DESC LIMIT 1"

func (c *Consents) Latest(ctx context.Context, accountID uuid.UUID) (notice.Consent, error) {
	consent, err := postgres.One[notice.Consent](ctx, c.DB, "SELECT id, adverts, night, decided_at "+latestConsent, accountID)
	return consent, pgstore.OrMissing(err, nil)
}

func (c *Consents) Append(ctx context.Context, accountID uuid.UUID, consent notice.Consent) error {
	_, err := c.DB.Exec(ctx, `
		INSERT INTO advert_consents (account_id, adverts, night, decided_at) SELECT $1::uuid, $2::boolean, $3::boolean, $4
		WHERE (SELECT adverts = $2 AND night = $3 `+latestConsent+`) IS NOT TRUE`, accountID, consent.Adverts, consent.Night, consent.DecidedAt)
	return err
}

func (c *Consents) AccountOf(ctx context.Context, consentID uuid.UUID) (uuid.UUID, error) {
	accountID, err := postgres.One[uuid.UUID](ctx, c.DB, "SELECT account_id FROM advert_consents WHERE id = $1", consentID)
	return accountID, pgstore.OrMissing(err, notice.ErrNoConsent)
}

type wishesRow struct {
	SwitchedOff bool
	ConsentID   uuid.UUID
	Adverts     bool
	Night       bool
}

// wishesFor selects one wishesRow for the notice n. The consent of an account that has withdrawn does not count.
func wishesFor(channel notice.Channel) pgstore.Fragment {
	return bun.SafeQuery(`
		SELECT switch.off AS switched_off, consent.id AS consent_id, consent.adverts, consent.night
		FROM (SELECT EXISTS (SELECT FROM notice_switches WHERE account_id = n.account_id AND kind = n.kind AND channel = ? AND NOT is_on)) switch (off)
		LEFT JOIN (
			SELECT c.* FROM advert_consents c JOIN accounts a ON a.id = c.account_id
			WHERE c.account_id = n.account_id AND a.erase_at IS NULL ORDER BY c.serial DESC LIMIT 1
		) consent ON true`, channel)
}

func (r wishesRow) wishes() notice.Wishes {
	return notice.Wishes{SwitchedOff: r.SwitchedOff, Consent: notice.Consent{ID: r.ConsentID, Adverts: r.Adverts, Night: r.Night}}
}
