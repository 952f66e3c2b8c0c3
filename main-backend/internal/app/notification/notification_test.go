package notification_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/notification"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/catalogports/catalogmocks"
	"lastcall/main-backend/internal/ports/identityports/identitymocks"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/main-backend/internal/ports/notificationports/notificationmocks"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/convert"
	"lastcall/platform/fault"
	"lastcall/platform/page"
	"lastcall/platform/queue"
)

type rig struct {
	*notification.App
	notifier *notification.Notifier
	inbox    *notificationmocks.MockInbox
	notices  *notificationmocks.MockNotices
	alerts   *notificationmocks.MockOfferAlerts
	mails    *notificationmocks.MockMails
	offers   *catalogmocks.MockOffers
	mailer   *notificationmocks.MockMailer
	days     *catalogmocks.MockDays
	logins   *identitymocks.MockLogins
}

func newRig(t *testing.T) rig {
	p := apptest.New(t)
	r := rig{
		inbox: apptest.Mock(p, notificationmocks.NewMockInbox), notices: apptest.Mock(p, notificationmocks.NewMockNotices),
		alerts: apptest.Mock(p, notificationmocks.NewMockOfferAlerts), mails: apptest.Mock(p, notificationmocks.NewMockMails),
		mailer: apptest.Mock(p, notificationmocks.NewMockMailer), days: apptest.Mock(p, catalogmocks.NewMockDays),
		offers: apptest.Mock(p, catalogmocks.NewMockOffers), logins: apptest.Mock(p, identitymocks.NewMockLogins),
	}
	p.Set(notification.NewStreams(r.inbox, r.logins, 1))
	p.Set(notification.QuietPeriod(time.Hour))
	r.App, r.notifier = apptest.Build[notification.App](p), apptest.Build[notification.Notifier](p)
	return r
}

func TestAnInboxIsReadOnePageAtATimeAndOnlyByItsAccount(t *testing.T) {
	r, ctx, id := newRig(t), t.Context(), uuid.New()
	r.inbox.EXPECT().Before(apptest.Any, apptest.Seller.AccountID, int64(0), true, 2).Return([]notice.Notice{{Position: 9}, {Position: 8}}, nil)
	first := apptest.Must(r.Inbox.List(ctx, apptest.Seller, true, page.Request{Limit: 1}))(t)
	r.inbox.EXPECT().Before(apptest.Any, apptest.Seller.AccountID, int64(9), true, 2)
	assert.Nil(t, apptest.Must(r.Inbox.List(ctx, apptest.Seller, true, page.Request{Limit: 1, Cursor: *first.NextCursor}))(t).NextCursor)

	r.inbox.EXPECT().MarkRead(apptest.Any, apptest.Seller.AccountID, id, fixture.Noon)
	r.inbox.EXPECT().MarkAllRead(apptest.Any, apptest.Seller.AccountID, fixture.Noon)
	assert.NoError(t, errors.Join(r.Inbox.MarkRead(ctx, apptest.Seller, id), r.Inbox.MarkAllRead(ctx, apptest.Seller)))
}

func TestAStreamStartsAfterTheLatestNoticeAndEndsWithItsAccount(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	r.inbox.EXPECT().Before(apptest.Any, apptest.Customer.AccountID, int64(0), false, 1).Return([]notice.Notice{{Position: 7}}, nil)
	feed := apptest.Must(r.Streams.Open(ctx, apptest.Customer, nil))(t)
	assert.Equal(t, fault.KindRateLimited, fault.KindOf(apptest.ErrorOf(r.Streams.Open(ctx, apptest.Customer, new(int64(0))))))

	r.inbox.EXPECT().WithNews(apptest.Any, []notificationports.Reader{{AccountID: apptest.Customer.AccountID, Login: apptest.Customer.Login, Position: 7}}).Return([]int{0}, nil)
	require.NoError(t, r.Streams.Poll(ctx))
	assert.Len(t, feed.News, 1)

	r.logins.EXPECT().Holder(apptest.Any, apptest.Customer.AccountID, apptest.Customer.Login).Return(account.State{EraseAt: fixture.Noon}, nil)
	_, _, err := feed.Next(ctx)
	assert.ErrorIs(t, err, account.ErrInactive)

	feed.Close()
	assert.EqualValues(t, 3, apptest.Must(r.Streams.Open(ctx, apptest.Customer, new(int64(3))))(t).Position())
}

func TestFollowersAreToldOnlyOfWhatIsOnSaleAndNotTwiceInAQuietPeriod(t *testing.T) {
	for name, c := range map[string]struct {
		units       int
		quiet, told bool
	}{"on sale": {units: 1, told: true}, "sold out again": {}, "told lately": {units: 1, quiet: true}} {
		t.Run(name, func(t *testing.T) {
			r, day, bread := newRig(t), fixture.StoreDay(), fixture.Offer(1000, c.units)
			alert := notice.Alert{ID: uuid.New(), Kind: notice.BackInStock, Day: day.ID(), ProductID: bread.ProductID}
			r.alerts.EXPECT().Due(apptest.Any, fixture.Noon).Return(fixture.Backlog(alert))
			r.alerts.EXPECT().Take(apptest.InTx, alert.ID).Return(true, nil)
			r.days.EXPECT().Latest(apptest.InTx, day.StoreID).Return(day, nil)
			r.offers.EXPECT().Find(apptest.InTx, day.ID(), apptest.Any).Return([]stock.Offer{bread}, nil)
			r.alerts.EXPECT().StartQuietPeriod(apptest.InTx, alert, fixture.Noon, fixture.Noon.Add(time.Hour)).Return(!c.quiet, nil).Times(c.units)
			if c.told {
				r.notices.EXPECT().QueueForFollowers(apptest.InTx, gomock.Cond(func(n notice.Notice) bool { return n.Amount == 1000 }))
			}

			assert.NoError(t, r.Followers.PassOnAlerts(t.Context()))
		})
	}
}

func TestOnlyMailThatMayStillGetThroughIsKept(t *testing.T) {
	r := newRig(t)
	item := func(attempts int) queue.Item[notice.Mail] {
		id := uuid.New()
		return queue.Item[notice.Mail]{ID: id, Attempts: attempts, Value: notice.Mail{ID: id}}
	}
	refused, delayed, tooOld := item(1), item(899), item(900)
	r.mails.EXPECT().Claim(apptest.Any, apptest.Any, apptest.Any).Return([]queue.Item[notice.Mail]{refused, delayed, tooOld}, nil)
	r.mailer.EXPECT().Send(apptest.Any, refused.Value).Return(notificationports.ErrUndeliverable)
	r.mailer.EXPECT().Send(apptest.Any, apptest.Any).Return(apptest.ErrDown).Times(2)
	r.mails.EXPECT().Remove(apptest.Any, gomock.InAnyOrder([]uuid.UUID{refused.ID, tooOld.ID}))
	r.mails.EXPECT().Postpone(apptest.Any, delayed.ID, apptest.Any)

	assert.ErrorIs(t, r.Mail.SendDue(t.Context()), apptest.ErrDown)
}

func TestAPaymentTellsBothSidesAndWarnsOfAnAllergenAddedDuringTheHold(t *testing.T) {
	r, in, bread := newRig(t), fixture.Conditions(), fixture.Offer(1000, 1)
	o := fixture.Held(t, in, 1, bread)
	require.NoError(t, r.notifier.OrderChanged(t.Context(), orderingports.OrderChange{Order: o.State(), Conditions: in}), "a hold is no news")

	o.Capture(fixture.Charge(o), order.Availability{}, in)
	effects, _ := o.Flush()
	bread.Product.Allergens = []food.Allergen{"wheat"}
	var kinds []notice.Kind
	r.notices.EXPECT().Queue(apptest.Any, apptest.Any).Do(func(_ context.Context, queued []notice.Notice) {
		kinds = convert.Slice(queued, func(n notice.Notice) notice.Kind { return n.Kind })
	})
	require.NoError(t, r.notifier.OrderChanged(t.Context(), orderingports.OrderChange{Order: o.State(), Effects: effects, Conditions: in, Offers: []stock.Offer{bread}}))

	assert.Equal(t, []notice.Kind{notice.OrderPaid, notice.OrderReceived, notice.AllergenAdded}, kinds)
}

func TestAConfirmationGoesToTheNewAddress(t *testing.T) {
	r := newRig(t)
	r.mails.EXPECT().Queue(apptest.Any, notice.Mail{To: "new@example.com", ConfirmationToken: "token"})

	assert.NoError(t, r.notifier.SendConfirmation(t.Context(), account.State{Email: "old@example.com", Confirmation: account.Confirmation{Email: "new@example.com"}}, "token"))
}
