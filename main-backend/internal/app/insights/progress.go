package insights

import (
	"cmp"
	"context"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports/insightsports"
)

// Progress is how far a stream's consumer is.
type Progress struct {
	insightsports.Checkpoint
	// Facts is nil while Redis is down.
	Facts *insightsports.StreamFacts
}

// Consuming reports whether some replica is at work on the stream.
func (p Progress) Consuming() bool { return p.Leased && p.Position != "" }

// Progress is light enough for a health check.
func (s *Ticks) Progress(ctx context.Context, stream insight.Stream) (Progress, error) {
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
