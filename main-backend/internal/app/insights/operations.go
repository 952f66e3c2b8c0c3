package insights

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/platform/page"
)

// Operations is what an operator sees of insights, and can do about it.
type Operations struct {
	Ticks       *Ticks
	Streams     insightsports.TickStreams
	Checkpoints insightsports.Checkpoints
	Failures    insightsports.TickFailures
	Verifier    insightsports.Verifier
	Collector   insightsports.CollectorLosses
}

// StreamStatus adds what went wrong.
type StreamStatus struct {
	Progress
	OpenFailures     int64
	Dropped, Damaged int64
}

// Status is all of insights.
type Status struct {
	Streams []StreamStatus
	insightsports.VerifierProgress
}

// Status reports on both streams and the verifier.
func (s *Operations) Status(ctx context.Context, actor access.Actor) (status Status, err error) {
	if err := actor.Check(access.OperateInsights); err != nil {
		return Status{}, err
	}
	for _, stream := range insight.Streams {
		var one StreamStatus
		if one.Progress, err = s.Ticks.Progress(ctx, stream); err != nil {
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
func (s *Operations) SetBaseline(ctx context.Context, actor access.Actor, stream insight.Stream, skipExisting bool) (Status, error) {
	if err := actor.Check(access.OperateInsights); err != nil {
		return Status{}, err
	}
	position := insight.Beginning
	if skipExisting {
		facts, err := s.Streams.Inspect(ctx, stream, position)
		if err != nil {
			return Status{}, err
		}
		position = facts.Last
	}
	if err := s.Checkpoints.SetBaseline(ctx, stream, position); err != nil {
		return Status{}, err
	}
	return s.Status(ctx, actor)
}

// ListFailures returns those in a state of repair, oldest first.
func (s *Operations) ListFailures(ctx context.Context, actor access.Actor, repair insight.Repair, request page.Request) (page.List[insight.Failure], error) {
	if err := actor.Check(access.OperateInsights); err != nil {
		return page.List[insight.Failure]{}, err
	}
	return s.Failures.List(ctx, repair, request)
}

// RetryFailure gives an exhausted delivery new attempts. The entry is never counted again.
func (s *Operations) RetryFailure(ctx context.Context, actor access.Actor, id uuid.UUID) (insight.Failure, error) {
	if err := actor.Check(access.OperateInsights); err != nil {
		return insight.Failure{}, err
	}
	return s.Failures.Retry(ctx, id)
}

// DismissFailure accepts the figures as they are, which also frees the entry to be trimmed.
func (s *Operations) DismissFailure(ctx context.Context, actor access.Actor, id uuid.UUID) (insight.Failure, error) {
	if err := actor.Check(access.OperateInsights); err != nil {
		return insight.Failure{}, err
	}
	return s.Failures.Dismiss(ctx, id)
}
