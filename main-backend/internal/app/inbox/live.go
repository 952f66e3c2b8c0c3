package inbox

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/fault"
)

const (
	readBatch = 100
	// leaveNoticedWithin is how long a stream can outlast its client.
	leaveNoticedWithin = 15 * time.Second
)

// MaxFeeds is how many streams one account may have open on a replica.
type MaxFeeds int

// Live feeds this replica's open event streams. One query for all of them finds those with news,
// so it does not matter which replica caused a notice, and nothing is added to the transaction that did.
type Live struct {
	inbox  ports.Inbox
	logins ports.Logins
	limit  MaxFeeds

	mu        sync.Mutex
	feeds     map[*Feed]struct{}
	byAccount map[uuid.UUID]MaxFeeds
}

// NewLive returns a Live without feeds.
func NewLive(inbox ports.Inbox, logins ports.Logins, limit MaxFeeds) *Live {
	return &Live{inbox: inbox, logins: logins, limit: limit, feeds: map[*Feed]struct{}{}, byAccount: map[uuid.UUID]MaxFeeds{}}
}

// Feed is one stream's place among its account's notices.
type Feed struct {
	// News signals that Next has something to say.
	News chan struct{}

	live      *Live
	accountID uuid.UUID
	login     account.LoginID
	position  atomic.Int64
}

// Open starts a feed after a position, or after the latest notice if that is nil. The caller closes it.
func (l *Live) Open(ctx context.Context, accountID uuid.UUID, login account.LoginID, after *int64) (*Feed, error) {
	feed := &Feed{News: make(chan struct{}, 1), live: l, accountID: accountID, login: login}
	if after != nil {
		feed.position.Store(*after)
	} else if latest, err := l.inbox.Before(ctx, accountID, 0, false, 1); err != nil {
		return nil, err
	} else if len(latest) > 0 {
		feed.position.Store(latest[0].Position)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byAccount[accountID] >= l.limit {
		refusal := fault.New(fault.KindRateLimited, "too_many_streams", "this account has too many event streams open")
		refusal.RetryAfter = leaveNoticedWithin
		return nil, refusal
	}
	l.byAccount[accountID]++
	l.feeds[feed] = struct{}{}
	return feed, nil
}

// Poll signals the feeds that have news.
func (l *Live) Poll(ctx context.Context) error {
	l.mu.Lock()
	feeds := slices.Collect(maps.Keys(l.feeds))
	l.mu.Unlock()
	if len(feeds) == 0 {
		return nil
	}
	readers := make([]ports.Reader, len(feeds))
	for i, feed := range feeds {
		readers[i] = ports.Reader{AccountID: feed.accountID, Login: feed.login, Position: feed.Position()}
	}
	withNews, err := l.inbox.WithNews(ctx, readers)
	for _, i := range withNews {
		select {
		case feeds[i].News <- struct{}{}:
		default:
		}
	}
	return err
}

// Position is that of the last notice which the feed has passed.
func (f *Feed) Position() int64 { return f.position.Load() }

// Next returns the next notices and their reader. It refuses one who has withdrawn or signed out.
func (f *Feed) Next(ctx context.Context) ([]notice.Notice, account.State, error) {
	reader, err := f.live.logins.Holder(ctx, f.accountID, f.login)
	if err != nil {
		return nil, reader, err
	}
	if !reader.Active() {
		return nil, reader, account.ErrInactive
	}
	notices, err := f.live.inbox.After(ctx, f.accountID, f.Position(), readBatch)
	if len(notices) > 0 {
		f.position.Store(notices[len(notices)-1].Position)
	}
	return notices, reader, err
}

// Close ends the feed.
func (f *Feed) Close() {
	f.live.mu.Lock()
	defer f.live.mu.Unlock()
	delete(f.live.feeds, f)
	if f.live.byAccount[f.accountID]--; f.live.byAccount[f.accountID] == 0 {
		delete(f.live.byAccount, f.accountID)
	}
}
