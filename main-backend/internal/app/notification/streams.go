package notification

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/fault"
)

const (
	readBatch = 100
	// leaveNoticedWithin is how long a stream can outlast its client.
	leaveNoticedWithin = 15 * time.Second
)

// MaxFeeds is how many streams one account may have open on a replica.
type MaxFeeds int

// Streams feeds this replica's open event streams. One query for all of them finds those with news,
// so it does not matter which replica caused a notice, and nothing is added to the transaction that did.
type Streams struct {
	inbox  notificationports.Inbox
	logins identityports.Logins
	limit  MaxFeeds

	mu        sync.Mutex
	feeds     map[*Feed]struct{}
	byAccount map[uuid.UUID]MaxFeeds
}

// NewStreams returns Streams that have no feed yet.
func NewStreams(inbox notificationports.Inbox, logins identityports.Logins, limit MaxFeeds) *Streams {
	return &Streams{inbox: inbox, logins: logins, limit: limit, feeds: map[*Feed]struct{}{}, byAccount: map[uuid.UUID]MaxFeeds{}}
}

// Feed is one stream's place among its account's notices.
type Feed struct {
	// News signals that Next has something to say.
	News chan struct{}

	streams   *Streams
	accountID uuid.UUID
	login     account.LoginID
	position  atomic.Int64
}

// Open starts a feed after a position, or after the latest notice if that is nil. The caller closes it.
func (s *Streams) Open(ctx context.Context, actor access.Actor, after *int64) (*Feed, error) {
	if err := actor.Check(access.ReadNotices); err != nil {
		return nil, err
	}
	accountID := actor.AccountID
	feed := &Feed{News: make(chan struct{}, 1), streams: s, accountID: accountID, login: actor.Login}
	if after != nil {
		feed.position.Store(*after)
	} else if latest, err := s.inbox.Before(ctx, accountID, 0, false, 1); err != nil {
		return nil, err
	} else if len(latest) > 0 {
		feed.position.Store(latest[0].Position)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byAccount[accountID] >= s.limit {
		refusal := fault.New(fault.KindRateLimited, "too_many_streams", "this account has too many event streams open")
		refusal.RetryAfter = leaveNoticedWithin
		return nil, refusal
	}
	s.byAccount[accountID]++
	s.feeds[feed] = struct{}{}
	return feed, nil
}

// Poll signals the feeds that have news.
func (s *Streams) Poll(ctx context.Context) error {
	s.mu.Lock()
	feeds := slices.Collect(maps.Keys(s.feeds))
	s.mu.Unlock()
	if len(feeds) == 0 {
		return nil
	}
	readers := make([]notificationports.Reader, len(feeds))
	for i, feed := range feeds {
		readers[i] = notificationports.Reader{AccountID: feed.accountID, Login: feed.login, Position: feed.Position()}
	}
	withNews, err := s.inbox.WithNews(ctx, readers)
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
	reader, err := f.streams.logins.Holder(ctx, f.accountID, f.login)
	if err != nil {
		return nil, reader, err
	}
	if !reader.Active() {
		return nil, reader, account.ErrInactive
	}
	notices, err := f.streams.inbox.After(ctx, f.accountID, f.Position(), readBatch)
	if len(notices) > 0 {
		f.position.Store(notices[len(notices)-1].Position)
	}
	return notices, reader, err
}

// Close ends the feed.
func (f *Feed) Close() {
	f.streams.mu.Lock()
	defer f.streams.mu.Unlock()
	delete(f.streams.feeds, f)
	if f.streams.byAccount[f.accountID]--; f.streams.byAccount[f.accountID] == 0 {
		delete(f.streams.byAccount, f.accountID)
	}
}
