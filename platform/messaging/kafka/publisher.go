package kafka

import (
	"errors"
	"sync"
	"time"

	"github.com/IBM/sarama"
	wkafka "github.com/ThreeDotsLabs/watermill-kafka/v3/pkg/kafka"
	"github.com/ThreeDotsLabs/watermill/message"
)

const (
	// reconnectPause lets a whole batch fail on one connection attempt.
	reconnectPause = 200 * time.Millisecond
	// maxDeadLetterBytes leaves room for the largest record that Kafka takes by default, and the headers that it gains.
	maxDeadLetterBytes = 8 << 20
)

var errPublisherClosed = errors.New("the publisher is closed")

// Publisher writes with acks=all through an idempotent producer. Concurrent calls share requests.
// It connects on first use, and afresh after a failure, since a restarted broker may have forgotten the producer.
type Publisher struct {
	cluster *Cluster

	mu       sync.Mutex
	current  *producer
	failure  error
	failedAt time.Time
	closed   bool
}

type producer struct {
	*wkafka.Publisher
	users sync.WaitGroup
}

// NewPublisher returns a publisher that has not connected yet.
func (c *Cluster) NewPublisher() *Publisher {
	return &Publisher{cluster: c}
}

// Publish returns once the broker has the messages.
func (p *Publisher) Publish(topic string, messages ...*message.Message) error {
	producer, err := p.acquire()
	if err != nil {
		return err
	}
	defer producer.users.Done()
	if err = producer.Publish(topic, messages...); err != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.current == producer {
			p.retire()
		}
	}
	return err
}

// Close does not wait: every Publish that succeeded is already with the broker.
func (p *Publisher) Close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	if p.current != nil {
		p.retire()
	}
	return nil
}

func (p *Publisher) acquire() (*producer, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.closed:
		return nil, errPublisherClosed
	case p.current == nil && time.Since(p.failedAt) < reconnectPause:
		return nil, p.failure
	case p.current == nil:
		connected, err := wkafka.NewPublisher(wkafka.PublisherConfig{
			Brokers:               p.cluster.cfg.Brokers,
			Marshaler:             marshaler{},
			OverwriteSaramaConfig: p.cluster.producerConfig(),
		}, nil)
		if err != nil {
			p.failure, p.failedAt = err, time.Now()
			return nil, err
		}
		p.current = &producer{Publisher: connected}
	}
	p.current.users.Add(1)
	return p.current, nil
}

// retire closes the producer after its last user, because sarama panics on a send during Close.
func (p *Publisher) retire() {
	old := p.current
	p.current = nil
	go func() {
		old.users.Wait()
		_ = old.Close()
	}()
}

func (c *Cluster) producerConfig() *sarama.Config {
	config := c.clientConfig()
	config.Metadata.Retry.Max = 0 // Callers try again, from what they have stored.
	config.Net.MaxOpenRequests = 1
	config.Producer.Idempotent = true
	config.Producer.RequiredAcks = sarama.WaitForAll
	config.Producer.Return.Successes = true
	config.Producer.Timeout = 5 * time.Second
	config.Producer.Retry.Max = 2
	config.Producer.MaxMessageBytes = maxDeadLetterBytes
	config.Producer.Flush.MaxMessages = 1000 // Keeps a batch of events under the broker's default size limit.
	return config
}
