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

const markDeadline = 5 * time.Second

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
	return o.resolve(ctx, id, Replayed, operator, func(letter record) error {
		if err := o.publisher.Publish(letter.Topic, letter.original()); err != nil {
			return fault.Unavailable("Kafka", err)
		}
		return nil
	})
}

// Discard gives a dead letter up.
func (o *Office) Discard(ctx context.Context, id uuid.UUID, operator string) (DeadLetter, error) {
	return o.resolve(ctx, id, Discarded, operator, func(record) error { return nil })
}

// Prune deletes resolved dead letters once their topic can no longer bring them back.
func (o *Office) Prune(ctx context.Context) error {
	return o.db.PruneBefore(ctx, "dead_letters", "resolved_at", time.Now().Add(-envelope.DeadLetterRetention))
}

// resolve lets one operator at a time act on a letter, so that its status is what was done with it.
// The lock is a session's, because no transaction may stay open while Kafka is called.
func (o *Office) resolve(ctx context.Context, id uuid.UUID, status Status, operator string, act func(record) error) (DeadLetter, error) {
	session, err := o.db.Dedicated(ctx)
	if err != nil {
		return DeadLetter{}, err
	}
	defer session.Close(context.WithoutCancel(ctx))
	if _, err := session.Exec(ctx, "SELECT pg_advisory_lock(hashtextextended($1, 0))", "dead letter "+id.String()); err != nil {
		return DeadLetter{}, err
	}
	letter, err := o.find(ctx, id)
	switch {
	case err != nil:
		return DeadLetter{}, err
	case letter.Status == status:
		return letter.view(), nil
	case letter.Status != Open:
		return DeadLetter{}, fault.Conflict("dead_letter_resolved", "this dead letter was already "+string(letter.Status))
	}
	if err := act(letter); err != nil {
		return DeadLetter{}, err
	}
	// The letter may have been sent, so it is marked even if the operator has stopped waiting.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), markDeadline)
	defer cancel()
	letter.Status, letter.ResolvedBy = status, &operator
	_, err = o.db.Conn(ctx).NewUpdate().Model(&letter).Set("status = ?status, resolved_at = now(), resolved_by = ?resolved_by").WherePK().Exec(ctx)
	if err != nil {
		return DeadLetter{}, err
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
