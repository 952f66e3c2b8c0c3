package consumer

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/ThreeDotsLabs/watermill/message/router/middleware"

	"lastcall/platform/fault"
	"lastcall/platform/messaging/envelope"
	"lastcall/platform/postgres"
)

const (
	handlerDeadline = 10 * time.Second
	pingDeadline    = 2 * time.Second
)

// errInterrupted marks a failure that is not the message's fault. The message is delivered again, without limit.
var errInterrupted = errors.New("interrupted by shutdown or a database outage")

// Config bounds the retries of one message.
type Config struct {
	MaxAttempts int `env:"CONSUMER_MAX_ATTEMPTS" envDefault:"5"`
	// Backoff is the wait before the second attempt. It doubles for each one after.
	Backoff time.Duration `env:"CONSUMER_BACKOFF" envDefault:"200ms"`
}

// Pipeline is the middleware that every route runs in.
type Pipeline struct {
	cfg         Config
	db          *postgres.DB
	deadLetters message.Publisher
	log         *slog.Logger
}

// NewPipeline returns a pipeline that sends its dead letters to the publisher.
func NewPipeline(cfg Config, db *postgres.DB, publisher message.Publisher, log *slog.Logger) *Pipeline {
	return &Pipeline{cfg: cfg, db: db, deadLetters: deadLetterPublisher{publisher, log}, log: log}
}

// Handler wraps a route in the middleware.
func (p *Pipeline) Handler(route Route) (message.NoPublishHandlerFunc, error) {
	poisonQueue, err := middleware.PoisonQueueWithFilter(p.deadLetters, envelope.DeadLetters(route.Topic),
		func(err error) bool { return !errors.Is(err, errInterrupted) && !errors.Is(err, context.Canceled) })
	if err != nil {
		return nil, err
	}
	deduplicator := &middleware.Deduplicator{
		KeyFactory: eventID,
		Repository: processedEvents{db: p.db, topic: route.Topic},
		Timeout:    handlerDeadline,
	}
	outermostFirst := []message.HandlerMiddleware{
		route.traced, poisonQueue, p.retry, middleware.Recoverer, route.preparation, p.transaction, deduplicator.Middleware,
	}
	handle := route.serve
	for _, wrap := range slices.Backward(outermostFirst) {
		handle = wrap(handle)
	}
	return func(msg *message.Message) error {
		_, err := handle(msg)
		return err
	}, nil
}

func (p *Pipeline) retry(next message.HandlerFunc) message.HandlerFunc {
	retry := middleware.Retry{
		MaxRetries: p.cfg.MaxAttempts - 1,
		// With ShouldRetry set, Watermill advances the backoff twice for each attempt.
		InitialInterval:     time.Duration(float64(p.cfg.Backoff) / math.Sqrt2),
		Multiplier:          math.Sqrt2,
		MaxInterval:         8 * p.cfg.Backoff,
		ResetContextOnRetry: true,
		ShouldRetry: func(params middleware.RetryParams) bool {
			return !terminal(params.Err) && !errors.Is(params.Err, errInterrupted)
		},
	}
	return func(msg *message.Message) ([]*message.Message, error) {
		ctx, attempts := msg.Context(), 0
		return retry.Middleware(func(msg *message.Message) ([]*message.Message, error) {
			_, err := next(msg)
			if err == nil {
				return nil, nil
			}
			if !terminal(err) && p.interrupted(ctx, err) {
				return nil, fmt.Errorf("%w: %w", errInterrupted, err)
			}
			attempts++
			msg.Metadata.Set(envelope.DeadLetterAttempts, strconv.Itoa(attempts))
			p.log.WarnContext(ctx, "handling an event failed",
				"topic", message.SubscribeTopicFromCtx(ctx), "event_id", msg.UUID, "attempt", attempts, "error", err)
			return nil, err
		})(msg)
	}
}

// interrupted asks the database when the error could as well be a slow handler's or another dependency's.
func (p *Pipeline) interrupted(ctx context.Context, err error) bool {
	ambiguous := errors.Is(err, context.DeadlineExceeded) || fault.KindOf(err) == fault.KindUnavailable
	if ctx.Err() != nil || postgres.Unavailable(err) && !ambiguous {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, pingDeadline)
	defer cancel()
	return p.db.Ping(ctx) != nil
}

func (p *Pipeline) transaction(next message.HandlerFunc) message.HandlerFunc {
	return func(msg *message.Message) ([]*message.Message, error) {
		defer msg.SetContext(msg.Context())
		ctx, cancel := context.WithTimeout(msg.Context(), handlerDeadline)
		defer cancel()
		return nil, p.db.InTx(ctx, func(ctx context.Context) error {
			msg.SetContext(ctx)
			_, err := next(msg)
			return err
		})
	}
}
