package pgstore_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore/bulkpg"
	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/adapters/pgstore/integrationpg"
	"lastcall/main-backend/internal/adapters/pgstore/notificationpg"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/platform/telemetry"
)

type stoppedClock time.Time

func (c stoppedClock) Now() time.Time { return time.Time(c) }

// overdue scrapes the source, and drops what is less than an hour, since real time goes on during a test.
func (b *bakery) overdue(source telemetry.Source) time.Duration {
	page := httptest.NewRecorder()
	telemetry.MetricsHandler(slog.Default(), source).ServeHTTP(page, httptest.NewRequestWithContext(b.t.Context(), http.MethodGet, "/", nil))
	sample := regexp.MustCompile(`lastcall_work_overdue_seconds{.*} (\S+)`).FindStringSubmatch(page.Body.String())
	require.NotNil(b.t, sample)
	return (time.Duration(apptest.Must(strconv.ParseFloat(sample[1], 64))(b.t)) * time.Second).Truncate(time.Hour)
}

func TestPushesMailsAndImportsAreOverdueUntilAReplicaTakesThem(t *testing.T) {
	b, ctx := newBakery(t), t.Context()
	b.preview(&bulkpg.Imports{DB: b.db}, b.store.SellerID, importing.Plan{})
	late := func() []time.Duration {
		return []time.Duration{b.overdue(notificationpg.OverduePushes(b.db)), b.overdue(notificationpg.OverdueMails(b.db)), b.overdue(bulkpg.OverdueImports(b.db))}
	}
	apptest.Must(b.db.Conn(ctx).ExecContext(ctx, `
		INSERT INTO pushes (device_id, notice_id, advert, next_attempt_at) VALUES (?0, ?0, false, now() - interval '1h'), (?0, ?0, true, now() - interval '9h');
		INSERT INTO mails (account_id, recipient, language, next_attempt_at) VALUES (?0, 'name@example.com', 'en', now() - interval '2h');
		UPDATE imports SET status = 'applying', leased_until = now() - interval '3h'`, b.store.SellerID))(t)
	assert.Equal(t, []time.Duration{time.Hour, 2 * time.Hour, 3 * time.Hour}, late())

	apptest.Must((&notificationpg.Pushes{DB: b.db}).Claim(ctx, 1, 9*time.Hour))(t)
	apptest.Must((&notificationpg.Mails{DB: b.db}).Claim(ctx, 1, 9*time.Hour))(t)
	_, _, err := (&bulkpg.Imports{DB: b.db}).Take(ctx, 9*time.Hour)
	require.NoError(t, err)
	assert.Equal(t, []time.Duration{0, 0, 0}, late())
}

func TestAWebhookIsOverdueUntilAReplicaTakesIt(t *testing.T) {
	b, ctx := newTills(t), t.Context()
	later := fixture.Noon.Add(2 * time.Hour)
	webhooks := integrationpg.OverdueWebhooks(b.db, stoppedClock(later))
	b.subscribe()
	assert.Zero(t, b.overdue(webhooks))

	b.happen(ctx, b.store.ID, 1)
	assert.Equal(t, 2*time.Hour, b.overdue(webhooks), "not published")
	b.follow("", 1)
	assert.Equal(t, 2*time.Hour, b.overdue(webhooks), "not claimed")

	require.Len(t, apptest.Must((&integrationpg.Leases{DB: b.db}).Claim(ctx, later, 1))(t), 1)
	assert.Zero(t, b.overdue(webhooks))
}

func TestAPayoutIsOverdueFromTheMondayAfterItsWeekInKorea(t *testing.T) {
	b, ctx := newBakery(t), t.Context()
	apptest.Must(b.db.Conn(ctx).ExecContext(ctx, `
		INSERT INTO payouts (store_id, week, amount, netted, status, obstacle, transferred, entries, turns)
		VALUES (?0, '2027-02-22', 9000, 0, 'paid', '', true, 2, 0), (?0, '2027-03-01', 9000, 0, 'sent', '', true, 1, 0)`, b.store.ID))(t)
	tuesday := time.Date(2027, time.March, 9, 0, 0, 0, 0, time.FixedZone("KST", 9*60*60))

	assert.Equal(t, 24*time.Hour, b.overdue(financepg.OverduePayouts(b.db, stoppedClock(tuesday))))
}
