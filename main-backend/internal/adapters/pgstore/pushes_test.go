package pgstore_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/notificationpg"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
)

func (b *bakery) device(accountID uuid.UUID, token string) {
	login, _ := account.NewLogin(accountID, fixture.Noon)
	require.NoError(b.t, (&identitypg.Logins{DB: b.db}).Save(b.t.Context(), login))
	devices := &notificationpg.Devices{DB: b.db, Keys: ring(b.t, "old")}
	apptest.Must(devices.Put(b.t.Context(), accountID, login.ID(), push.Address{Token: token}, fixture.Noon))(b.t)
}

func (b *bakery) rowsOf(table bun.Safe) (count int) {
	require.NoError(b.t, b.db.Conn(b.t.Context()).NewRaw("SELECT count(*) FROM ?", table).Scan(b.t.Context(), &count))
	return count
}

func TestAnOrdersPushAndMailDoNotWaitBehindTenThousandAdverts(t *testing.T) {
	b, ctx := newBakery(t), t.Context()
	buyer, notices := b.enrol(account.Customer), &notificationpg.Notices{DB: b.db}
	b.device(buyer, "buyer")
	apptest.Must(b.db.Conn(ctx).ExecContext(ctx, `
		WITH followers AS (
			INSERT INTO accounts SELECT (jsonb_populate_record(a, jsonb_build_object('id', md5(n::text), 'subject', n))).*
			FROM accounts a, generate_series(1, 10000) n WHERE a.id = ?0 RETURNING id
		), following AS (
			INSERT INTO favourites (customer_id, store_id, added_at) SELECT id, ?1, now() FROM followers
		), agreed AS (
			INSERT INTO advert_consents (account_id, adverts, night, decided_at) SELECT id, true, true, now() FROM followers
		)
		INSERT INTO push_devices (account_id, login_digest, kind, address_digest, key_name, ciphertext, registered_at)
		SELECT f.id, login_digest, kind, uuid_send(f.id), key_name, ciphertext, now() FROM followers f, push_devices`, buyer, b.store.ID))(t)

	require.NoError(t, notices.QueueForFollowers(ctx, notice.Notice{Kind: notice.BackInStock, At: fixture.Noon, StoreID: b.store.ID}))
	require.NoError(t, notices.Queue(ctx, []notice.Notice{{AccountID: buyer, Kind: notice.OrderPaid, At: fixture.Noon, ByMail: true}}))

	assert.Equal(t, []int{10_001, 10_001}, []int{b.rowsOf("pushes"), b.rowsOf("mails")})
	pushes := apptest.Must((&notificationpg.Pushes{DB: b.db, Keys: ring(t, "old")}).Claim(ctx, 8, time.Hour))(t)
	mails := apptest.Must((&notificationpg.Mails{DB: b.db}).Claim(ctx, 8, time.Hour))(t)
	require.Equal(t, []int{1, 1}, []int{len(pushes), len(mails)})
	assert.Equal(t, []notice.Kind{notice.OrderPaid, notice.OrderPaid}, []notice.Kind{pushes[0].Value.Notice.Kind, mails[0].Value.Notice.Kind})
}

func TestAWaitingPushFollowsWhatHasChangedSinceItWasQueued(t *testing.T) {
	b, ctx := newBakery(t), t.Context()
	customer, consents := b.enrol(account.Customer), &notificationpg.Consents{DB: b.db}
	b.device(customer, "phone")
	require.NoError(t, consents.Append(ctx, customer, notice.Consent{Adverts: true}))
	apptest.Must(b.db.Exec(ctx, "INSERT INTO favourites (customer_id, store_id, added_at) VALUES ($1, $2, now())", customer, b.store.ID))(t)
	require.NoError(t, (&notificationpg.Notices{DB: b.db}).QueueForFollowers(ctx, notice.Notice{Kind: notice.BackInStock, At: fixture.Noon, StoreID: b.store.ID}))
	assert.Equal(t, 1, apptest.Must((&notificationpg.Devices{DB: b.db, Keys: ring(t, "new", "old")}).Reencrypt(ctx))(t))
	claim := func() push.Message {
		items := apptest.Must((&notificationpg.Pushes{DB: b.db, Keys: ring(t, "new")}).Adverts().Claim(ctx, 8, 0))(t)
		require.Len(t, items, 1)
		return items[0].Value
	}
	assert.Equal(t, "phone", claim().To.Token)
	assert.Positive(t, claim().TimeLeft(fixture.Noon))

	require.NoError(t, consents.Append(ctx, customer, notice.Consent{}))
	assert.Zero(t, claim().TimeLeft(fixture.Noon))
	assert.ErrorContains(t, apptest.ErrorOf(b.db.Exec(ctx, "UPDATE advert_consents SET adverts = true")), "append-only")

	b.device(b.enrol(account.Customer), "phone")
	assert.Zero(t, claim(), "the phone is now someone else's")
}

func TestErasureRemovesAnAccountsDevicesSwitchesAndConsents(t *testing.T) {
	b, ctx := newBakery(t), t.Context()
	erased := b.enrol(account.Customer)
	for _, id := range []uuid.UUID{erased, b.enrol(account.Customer)} {
		b.device(id, id.String())
		require.NoError(t, (&notificationpg.Consents{DB: b.db}).Append(ctx, id, notice.Consent{Adverts: true}))
		require.NoError(t, (&notificationpg.Switches{DB: b.db}).Set(ctx, id, []notice.Switch{{Kind: notice.OrderPaid, Channel: notice.MailChannel}}))
	}

	require.NoError(t, (&notificationpg.PersonalData{DB: b.db}).EraseAccount(ctx, erased))

	assert.Equal(t, []int{1, 1, 1}, []int{b.rowsOf("push_devices"), b.rowsOf("advert_consents"), b.rowsOf("notice_switches")})
}
