package kafka

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/IBM/sarama"

	"lastcall/platform/messaging/envelope"
)

// Topic is the outcome of CreateTopics for one name.
type Topic struct {
	Name    string `json:"name"`
	Created bool   `json:"created"`
}

// CreateTopics creates each topic and its dead-letter topic. Those that exist are left as they are.
func (c *Cluster) CreateTopics(names ...string) ([]Topic, error) {
	admin, err := sarama.NewClusterAdmin(c.cfg.Brokers, c.clientConfig())
	if err != nil {
		return nil, fmt.Errorf("connect to Kafka: %w", err)
	}
	defer admin.Close()

	plain := sarama.TopicDetail{NumPartitions: c.cfg.Partitions, ReplicationFactor: c.cfg.ReplicationFactor}
	dead := plain
	dead.ConfigEntries = map[string]*string{
		"retention.ms":      new(strconv.FormatInt(envelope.DeadLetterRetention.Milliseconds(), 10)),
		"max.message.bytes": new(strconv.Itoa(maxDeadLetterBytes)),
	}
	var topics []Topic
	create := func(name string, detail sarama.TopicDetail) error {
		err := admin.CreateTopic(name, &detail, false)
		if err != nil && !errors.Is(err, sarama.ErrTopicAlreadyExists) {
			return fmt.Errorf("create topic %s: %w", name, err)
		}
		topics = append(topics, Topic{Name: name, Created: err == nil})
		return nil
	}
	for _, name := range names {
		if err := errors.Join(create(name, plain), create(envelope.DeadLetters(name), dead)); err != nil {
			return nil, err
		}
	}
	return topics, nil
}
