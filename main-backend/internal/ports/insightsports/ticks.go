package insightsports

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/page"
)

// TickCollector takes ticks once the context's transaction, if it has one, has committed. It never fails a request.
type TickCollector interface {
	Collect(ctx context.Context, ticks []insight.Tick)
}

// CollectorLosses counts what this replica's collector has lost since it started.
type CollectorLosses interface {
	Losses(stream insight.Stream) (dropped, damaged int64)
}

// ErrGap says that a stream no longer has the checkpoint's entry.
var ErrGap = errors.New("the checkpoint's entry is gone")

// TickStreams are the Redis streams.
type TickStreams interface {
	// Read returns the entries after the checkpoint, by range: also those that were delivered or acknowledged before.
	// New ones are pending from then on.
	Read(ctx context.Context, stream insight.Stream, checkpoint insight.Position, limit int) ([]insight.Entry, error)
	Acknowledge(ctx context.Context, stream insight.Stream, positions []insight.Position) error
	// Pending returns the pending entries in (after, through].
	Pending(ctx context.Context, stream insight.Stream, after, through insight.Position, limit int) ([]insight.Position, error)
	// Trim drops what is below both the checkpoint and the oldest pending entry.
	Trim(ctx context.Context, stream insight.Stream, checkpoint insight.Position) error
	// DeadLetter appends the entry to the dead-letter stream and acknowledges it. A repeat adds nothing.
	DeadLetter(ctx context.Context, failure insight.Failure) error
	Inspect(ctx context.Context, stream insight.Stream, checkpoint insight.Position) (StreamFacts, error)
}

// StreamFacts is what Redis knows of a stream.
type StreamFacts struct {
	// HasHistory says that entries have been delivered to the group.
	HasHistory bool
	Last       insight.Position
	// Lag counts the entries after the checkpoint, up to 10,000.
	Lag     int64
	Pending int64
}

// ErrFenced says that another consumer has the lease.
var ErrFenced = errors.New("the lease has passed to another consumer")

// Checkpoints keeps each stream's position and lease. Leases run on the database's clock.
type Checkpoints interface {
	// Acquire takes or renews the lease, or returns ErrFenced.
	Acquire(ctx context.Context, stream insight.Stream, owner uuid.UUID, lease time.Duration) (Checkpoint, error)
	Release(ctx context.Context, stream insight.Stream, owner uuid.UUID) error
	// Advance moves the position in the context's transaction, or returns ErrFenced. It also has that
	// transaction ended if it sits idle for half the lease, so that a frozen consumer cannot block its standby.
	Advance(ctx context.Context, from Checkpoint, to insight.Position, lease time.Duration) error
	CountGap(ctx context.Context, stream insight.Stream) error
	// SetBaseline gives a stream its first position, or returns insight.ErrHasCheckpoint.
	SetBaseline(ctx context.Context, stream insight.Stream, position insight.Position) error
	Get(ctx context.Context, stream insight.Stream) (Checkpoint, error)
}

// Checkpoint is a stream's stored state. Its position is empty until it has a baseline.
type Checkpoint struct {
	Stream   insight.Stream
	Position insight.Position
	Epoch    int64
	Leased   bool
	Gaps     int64
}

// TickFailures keeps the records of bad entries.
type TickFailures interface {
	// Record ignores an entry that it already has.
	Record(ctx context.Context, failures []insight.Failure) error
	// ClaimDeliveries counts an attempt for those that are due, and puts off their next by a backoff that doubles.
	ClaimDeliveries(ctx context.Context, limit int, backoff time.Duration) ([]insight.Failure, error)
	SetDelivery(ctx context.Context, id uuid.UUID, delivery insight.Delivery, lastError string) error
	// Unresolved returns the positions whose failure is neither delivered nor repaired.
	Unresolved(ctx context.Context, stream insight.Stream, positions []insight.Position) ([]insight.Position, error)
	// RepairVerified marks the sales failures before the cut-off, once no minute up to theirs waits for the verifier.
	RepairVerified(ctx context.Context, cutOff time.Time) error
	Retry(ctx context.Context, id uuid.UUID) (insight.Failure, error)
	Dismiss(ctx context.Context, id uuid.UUID) (insight.Failure, error)
	List(ctx context.Context, repair insight.Repair, request page.Request) (page.List[insight.Failure], error)
	CountOpen(ctx context.Context, stream insight.Stream) (int64, error)
}

// OperatorAlerts tells the operators about a stream, once the context's transaction has committed.
type OperatorAlerts interface {
	BaselineNeeded(ctx context.Context, stream insight.Stream)
	StreamGap(ctx context.Context, stream insight.Stream, checkpoint insight.Position)
}
