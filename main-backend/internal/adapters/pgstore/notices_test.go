package pgstore_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/notificationpg"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/queue"
)

func TestANoticeThatCommitsLateIsNotPassedByAReader(t *testing.T) {
	b := newBakery(t)
	customer, notices, inbox := b.enrol(account.Customer), &notificationpg.Notices{DB: b.db}, &notificationpg.Inbox{DB: b.db}
	queue := func(ctx context.Context, item string) error {
		return notices.Queue(ctx, []notice.Notice{{AccountID: customer, At: fixture.Noon, Item: item}})
	}
	reader := func(id uuid.UUID, position int64) notificationports.Reader {
		login, _ := account.NewLogin(id, fixture.Noon)
		require.NoError(t, (&identitypg.Logins{DB: b.db}).Save(t.Context(), login))
		return notificationports.Reader{AccountID: id, Login: login.ID(), Position: position}
	}
	withNews := func(position int64) []int {
		indexes, err := inbox.WithNews(t.Context(), []notificationports.Reader{reader(b.store.SellerID, 0), reader(customer, position)})
		require.NoError(t, err)
		return indexes
	}
	commitSlow := b.begin(func(ctx context.Context) error { return queue(ctx, "slow") })
	require.NoError(t, queue(t.Context(), "quick"))

	first, err := inbox.After(t.Context(), customer, 0, 10)
	require.NoError(t, err)
	require.Len(t, first, 1)
	assert.Empty(t, withNews(first[0].Position))

	commitSlow()
	assert.Equal(t, []int{1}, withNews(first[0].Position))
	second, err := inbox.After(t.Context(), customer, first[0].Position, 10)
	require.NoError(t, err)
	require.Len(t, second, 1)
	assert.Equal(t, "slow", second[0].Item)

	assert.ErrorIs(t, inbox.MarkRead(t.Context(), b.store.SellerID, first[0].ID, fixture.Noon), notice.ErrNotFound)
	require.NoError(t, inbox.MarkAllRead(t.Context(), customer, fixture.Noon))
	unread, err := inbox.Before(t.Context(), customer, 0, true, 10)
	require.NoError(t, err)
	assert.Empty(t, unread)
}

func TestMailIsQueuedForVerifiedAddressesAndLeasedToOneSender(t *testing.T) {
	b := newBakery(t)
	verified, mails := b.enrol(account.Customer), &notificationpg.Mails{DB: b.db}
	unverified, err := b.accounts.Enrol(t.Context(), uuid.New(), account.Customer,
		account.Identity{Link: account.Link{Provider: account.Naver, Subject: "n"}, Email: "b@example.com"}, fixture.Noon)
	require.NoError(t, err)
	require.NoError(t, (&notificationpg.Notices{DB: b.db}).Queue(t.Context(), []notice.Notice{
		{AccountID: verified, At: fixture.Noon, Kind: notice.OrderPaid, ByMail: true, Item: awkward},
		{AccountID: verified, At: fixture.Noon, Kind: notice.PickupStarted},
		{AccountID: unverified.ID, At: fixture.Noon, Kind: notice.OrderPaid, ByMail: true},
	}))
	claim := func() []queue.Item[notice.Mail] {
		claimed, err := mails.Claim(t.Context(), 10, time.Hour)
		require.NoError(t, err)
		return claimed
	}

	claimed := claim()
	require.Len(t, claimed, 1)
	assert.Equal(t, []string{"a@example.com", awkward}, []string{claimed[0].Value.To, claimed[0].Value.Notice.Item})
	assert.Empty(t, claim())

	require.NoError(t, mails.Postpone(t.Context(), claimed[0].ID, 0))
	assert.Equal(t, 2, claim()[0].Attempts)

	require.NoError(t, mails.Queue(t.Context(), notice.Mail{AccountID: verified, To: "c@example.com", ConfirmationToken: "token"}))
	assert.Equal(t, "token", claim()[0].Value.ConfirmationToken)
}

func TestAnOfferIsQuietPerKindUntilItsPeriodEnds(t *testing.T) {
	b := newBakery(t)
	alerts := &notificationpg.OfferAlerts{DB: b.db}
	planned := notice.Alert{Kind: notice.MarkdownStarted, Day: b.day.ID(), ProductID: uuid.New(), DueAt: fixture.Noon.Add(time.Hour)}
	for range 2 {
		require.NoError(t, alerts.PlanMarkdowns(t.Context(), b.day.ID(), []notice.Alert{planned}, fixture.Noon))
	}
	due := all(t, alerts.Due(t.Context(), planned.DueAt))
	require.Len(t, due, 1)
	taken, err := alerts.Take(t.Context(), due[0].ID)
	require.NoError(t, err)
	assert.True(t, taken)

	start := func(kind notice.Kind, after time.Duration) bool {
		planned.Kind = kind
		first, err := alerts.StartQuietPeriod(t.Context(), planned, fixture.Noon.Add(after), fixture.Noon.Add(after+30*time.Minute))
		require.NoError(t, err)
		return first
	}
	assert.Equal(t, []bool{true, false, true, true}, []bool{
		start(notice.BackInStock, 0), start(notice.BackInStock, 29*time.Minute),
		start(notice.MarkdownStarted, 29*time.Minute), start(notice.BackInStock, 30*time.Minute),
	})
}
