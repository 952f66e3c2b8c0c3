// Package insightops is what an operator sees of insights, and can do about it.
package insightops

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
)

// Service holds the use cases.
type Service struct {
	Streams     ports.TickStreams
	Checkpoints ports.Checkpoints
	Failures    ports.TickFailures
	Verifier    ports.Verifier
	Collector   ports.CollectorLosses
}

// Progress is how far a stream's consumer is.
type Progress struct {
	ports.Checkpoint
	// Facts is nil while Redis is down.
	Facts *ports.StreamFacts
}

// Consuming reports whether some replica is at work on the stream.
func (p Progress) Consuming() bool { return p.Leased && p.Position != "" }

// StreamStatus adds what went wrong.
type StreamStatus struct {
	Progress
	OpenFailures     int64
	Dropped, Damaged int64
}

// Status is all of insights.
type Status struct {
	Streams []StreamStatus
	ports.VerifierProgress
}

// Progress is light enough for a health check.
func (s *Service) Progress(ctx context.Context, stream insight.Stream) (Progress, error) {
	checkpoint, err := s.Checkpoints.Get(ctx, stream)
	if err != nil {
		return Progress{}, err
	}
	progress := Progress{Checkpoint: checkpoint}
	if facts, err := s.Streams.Inspect(ctx, stream, cmp.Or(checkpoint.Position, insight.Beginning)); err == nil {
		progress.Facts = &facts
	}
	return progress, nil
}

// Status reports on both streams and the verifier.
func (s *Service) Status(ctx context.Context) (status Status, err error) {
	for _, stream := range insight.Streams {
		var one StreamStatus
		if one.Progress, err = s.Progress(ctx, stream); err != nil {
			return Status{}, err
		}
		if one.OpenFailures, err = s.Failures.CountOpen(ctx, stream); err != nil {
			return Status{}, err
		}
		one.Dropped, one.Damaged = s.Collector.Losses(stream)
		status.Streams = append(status.Streams, one)
	}
	status.VerifierProgress, err = s.Verifier.Progress(ctx)
	return status, err
}

// SetBaseline tells a consumer that has no checkpoint where to begin: with what the stream still has, or after it.
func (s *Service) SetBaseline(ctx context.Context, stream insight.Stream, skipExisting bool) error {
	position := insight.Beginning
	if skipExisting {
		facts, err := s.Streams.Inspect(ctx, stream, position)
		if err != nil {
			return err
		}
		position = facts.Last
	}
	return s.Checkpoints.SetBaseline(ctx, stream, position)
}

// ListFailures returns those in a state of repair, oldest first.
func (s *Service) ListFailures(ctx context.Context, repair insight.Repair, request page.Request) (page.List[insight.Failure], error) {
	return s.Failures.List(ctx, repair, request)
}

// RetryFailure gives an exhausted delivery new attempts. The entry is never counted again.
func (s *Service) RetryFailure(ctx context.Context, id uuid.UUID) (insight.Failure, error) {
	return s.Failures.Retry(ctx, id)
}

// DismissFailure accepts the figures as they are, which also frees the entry to be trimmed.
func (s *Service) DismissFailure(ctx context.Context, id uuid.UUID) (insight.Failure, error) {
	return s.Failures.Dismiss(ctx, id)
}
