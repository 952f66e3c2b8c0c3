package deadletter

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/google/uuid"

	"lastcall/platform/fault"
	"lastcall/platform/messaging/envelope"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

var openLetters = telemetry.NewGauge("lastcall_dead_letters_open", "Dead letters that have been neither replayed nor discarded.")

// Office keeps a service's dead letters.
type Office struct {
	db        *postgres.DB
	publisher message.Publisher
	log       *slog.Logger
}

// NewOffice returns an office that replays through the publisher.
func NewOffice(db *postgres.DB, publisher message.Publisher, log *slog.Logger) *Office {
	return &Office{db: db, publisher: publisher, log: log}
}

// Collector handles the dead letters of a topic. One that arrives twice is stored once.
func (o *Office) Collector(topic string) message.NoPublishHandlerFunc {
	return func(msg *message.Message) error {
		ctx := msg.Context()
		_, err := o.db.Conn(ctx).NewInsert().Model(new(recordOf(topic, msg))).On("CONFLICT DO NOTHING").Returning("NULL").Exec(ctx)
		return err
	}
}

type position struct {
	ReceivedAt time.Time
	ID         uuid.UUID
}

// List pages through the dead letters of one status, oldest first.
func (o *Office) List(ctx context.Context, status Status, request page.Request) (page.List[DeadLetter], error) {
	after, err := page.After[position](request)
	if err != nil {
		return page.List[DeadLetter]{}, err
	}
	var records []record
	query := o.db.Conn(ctx).NewSelect().Model(&records).Where("status = ?", status).Order("received_at", "id").Limit(int64(request.Limit) + 1)
	if after != nil {
		query.Where("(received_at, id) > (?, ?)", after.ReceivedAt, after.ID)
	}
	if err := query.Scan(ctx); err != nil {
		return page.List[DeadLetter]{}, err
	}
	list, err := page.Cut(request, records, func(r record) position { return position{r.ReceivedAt, r.ID} })
	return page.Map(list, record.view), err
}

// Gauges counts the dead letters that wait for an operator.
func (o *Office) Gauges(ctx context.Context) ([]telemetry.Reading, error) {
	count, err := o.db.Conn(ctx).NewSelect().Model((*record)(nil)).Where("status = ?", Open).Count(ctx)
	return []telemetry.Reading{openLetters.At(float64(count))}, err
}

// Replay sends a dead letter to its topic again, unchanged. It is marked only once Kafka has it;
// a crash in between leads to a second replay, which the consumer drops.
func (o *Office) Replay(ctx context.Context, id uuid.UUID, operator string) (DeadLetter, error) {
	letter, err := o.find(ctx, id)
	if err != nil {
		return DeadLetter{}, err
	}
	if letter.Status == Open {
		if err := o.publisher.Publish(letter.Topic, letter.original()); err != nil {
			return DeadLetter{}, fault.Unavailable("Kafka", err)
		}
	}
	return o.resolve(ctx, id, Replayed, operator)
}

// Discard gives a dead letter up.
func (o *Office) Discard(ctx context.Context, id uuid.UUID, operator string) (DeadLetter, error) {
	return o.resolve(ctx, id, Discarded, operator)
}

// Prune deletes resolved dead letters once their topic can no longer bring them back.
func (o *Office) Prune(ctx context.Context) error {
	return o.db.PruneBefore(ctx, "dead_letters", "resolved_at", time.Now().Add(-envelope.DeadLetterRetention))
}

func (o *Office) resolve(ctx context.Context, id uuid.UUID, status Status, operator string) (DeadLetter, error) {
	_, err := o.db.Conn(ctx).NewUpdate().Model((*record)(nil)).
		Set("status = ?, resolved_at = now(), resolved_by = ?", status, operator).Where("id = ? AND status = ?", id, Open).Exec(ctx)
	if err != nil {
		return DeadLetter{}, err
	}
	letter, err := o.find(ctx, id)
	if err != nil {
		return DeadLetter{}, err
	}
	if letter.Status != status {
		return DeadLetter{}, fault.Conflict("dead_letter_resolved", "this dead letter was already "+string(letter.Status))
	}
	o.log.InfoContext(ctx, "an operator resolved a dead letter", "operator", operator, "id", id, "status", status)
	return letter.view(), nil
}

func (o *Office) find(ctx context.Context, id uuid.UUID) (record, error) {
	letter := record{ID: id}
	err := o.db.Conn(ctx).NewSelect().Model(&letter).WherePK().Scan(ctx)
	if errors.Is(err, sql.ErrNoRows) {
		err = fault.NotFound("dead letter")
	}
	return letter, err
}
