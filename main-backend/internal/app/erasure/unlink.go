package erasure

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const unlinksPerPass = 20

// UnlinkBackoff is the wait before a provider is asked again to end a link.
type UnlinkBackoff time.Duration

// EndProviderLinks is apart from erasure, so that a provider's outage cannot hold that up.
func (s *Service) EndProviderLinks(ctx context.Context) error {
	unlinks, err := s.Unlinks.Claim(ctx, unlinksPerPass, time.Duration(s.UnlinkBackoff))
	failures := []error{err}
	for _, unlink := range unlinks {
		if !unlink.StillInUse {
			if err := s.Providers.Unlink(ctx, unlink.Link); err != nil {
				failures = append(failures, fmt.Errorf("account %s: %w", unlink.ID, err))
				continue
			}
		}
		failures = append(failures, s.Unlinks.Done(ctx, unlink.ID))
	}
	return errors.Join(failures...)
}
