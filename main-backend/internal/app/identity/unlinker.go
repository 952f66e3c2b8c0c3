package identity

import (
	"context"
	"time"

	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/queue"
)

// UnlinkBackoff is the wait before a provider is asked again to end a link.
type UnlinkBackoff time.Duration

// Unlinker ends erased accounts' links at the login providers. It runs after the erasure, so that a provider's outage cannot delay that.
type Unlinker struct {
	Unlinks   identityports.Unlinks
	Providers identityports.IdentityProviders
	Backoff   UnlinkBackoff
}

// EndLinks works through the queue.
func (u *Unlinker) EndLinks(ctx context.Context) error {
	retry := queue.Retry{FirstWait: time.Duration(u.Backoff), LongestWait: time.Duration(u.Backoff)}
	return queue.Work(ctx, u.Unlinks, retry, func(ctx context.Context, unlink identityports.Unlink) error {
		if unlink.StillInUse {
			return nil
		}
		return u.Providers.Unlink(ctx, unlink.Link)
	})
}
