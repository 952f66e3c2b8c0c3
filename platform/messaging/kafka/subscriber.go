package kafka

import (
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/IBM/sarama"
	"github.com/ThreeDotsLabs/watermill"
	wkafka "github.com/ThreeDotsLabs/watermill-kafka/v3/pkg/kafka"
)

const rebalanceTimeout = 20 * time.Second

// Subscriber is one member of a consumer group. It keeps trying to join for as long as it is subscribed.
type Subscriber struct {
	*wkafka.Subscriber
	sessions *sessionWatch
}

// NewSubscriber returns a member of the group. A new group starts at the oldest offset.
func (c *Cluster) NewSubscriber(group string, log *slog.Logger) (*Subscriber, error) {
	sessions := new(sessionWatch)
	subscriber, err := wkafka.NewSubscriber(wkafka.SubscriberConfig{
		Brokers:               c.cfg.Brokers,
		Unmarshaler:           marshaler{},
		OverwriteSaramaConfig: c.consumerConfig(),
		ConsumerGroup:         group,
		NackResendSleep:       500 * time.Millisecond,
		Tracer:                sessions,
	}, Logger(log))
	return &Subscriber{Subscriber: subscriber, sessions: sessions}, err
}

// Joined reports whether the subscriber is in its group now.
func (s *Subscriber) Joined() bool {
	return s.sessions.active.Load()
}

// Logger passes on Watermill's errors, and lowers its running commentary to debug.
func Logger(log *slog.Logger) watermill.LoggerAdapter {
	return watermill.NewSlogLoggerWithLevelMapping(log, map[slog.Level]slog.Level{slog.LevelInfo: slog.LevelDebug})
}

func (c *Cluster) consumerConfig() *sarama.Config {
	config := c.clientConfig()
	config.Metadata.Full = false // Otherwise subscribing fails while the broker is down.
	config.Metadata.Retry.Backoff = 400 * time.Millisecond
	config.Net.ReadTimeout += rebalanceTimeout // Joining is answered only when the rebalance is over.
	config.Consumer.Return.Errors = true
	config.Consumer.Offsets.Initial = sarama.OffsetOldest
	config.Consumer.MaxWaitTime = 250 * time.Millisecond
	config.Consumer.Retry.Backoff = 500 * time.Millisecond
	config.Consumer.Group.Session.Timeout = c.cfg.SessionTimeout
	config.Consumer.Group.Heartbeat.Interval = min(time.Second, c.cfg.SessionTimeout/4)
	config.Consumer.Group.Rebalance.Timeout = rebalanceTimeout
	config.Consumer.Group.Rebalance.Retry.Backoff = 500 * time.Millisecond
	return config
}

// sessionWatch poses as a tracer, the one hook through which Watermill shows a group's sessions.
// Of that interface a group member uses only WrapConsumerGroupHandler.
type sessionWatch struct {
	wkafka.SaramaTracer
	active atomic.Bool
}

func (w *sessionWatch) WrapConsumerGroupHandler(handler sarama.ConsumerGroupHandler) sarama.ConsumerGroupHandler {
	return watchedHandler{ConsumerGroupHandler: handler, active: &w.active}
}

type watchedHandler struct {
	sarama.ConsumerGroupHandler
	active *atomic.Bool
}

func (h watchedHandler) Setup(session sarama.ConsumerGroupSession) error {
	h.active.Store(true)
	return h.ConsumerGroupHandler.Setup(session)
}

func (h watchedHandler) Cleanup(session sarama.ConsumerGroupSession) error {
	h.active.Store(false)
	return h.ConsumerGroupHandler.Cleanup(session)
}
