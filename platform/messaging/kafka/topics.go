package kafka

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strconv"

	"github.com/IBM/sarama"

	"lastcall/platform/messaging/envelope"
)

// With three copies of which two must be in sync, one broker can fail without a loss and without a stop.
const (
	safeCopies = 3
	safeInSync = 2
	minInSync  = "min.insync.replicas"
)

// Topic is the state of one topic.
type Topic struct {
	Name    string `json:"name"`
	Created bool   `json:"created"`
	// Warning says that the topic is less safe than the cluster allows.
	Warning string `json:"warning,omitempty"`
	Missing bool   `json:"-"`
}

// CreateTopics creates each topic and its dead-letter topic. Those that exist are left as they are.
func (c *Cluster) CreateTopics(names ...string) ([]Topic, error) {
	return c.visitTopics(names, func(a topicAdmin, name string, configs map[string]*string) (Topic, error) {
		detail := sarama.TopicDetail{
			NumPartitions: c.cfg.Partitions, ReplicationFactor: cmp.Or(c.cfg.ReplicationFactor, a.copies), ConfigEntries: map[string]*string{},
		}
		maps.Copy(detail.ConfigEntries, configs)
		if detail.ReplicationFactor >= safeCopies {
			detail.ConfigEntries[minInSync] = new(strconv.Itoa(safeInSync))
		}
		err := a.CreateTopic(name, &detail, false)
		if errors.Is(err, sarama.ErrTopicAlreadyExists) {
			return a.describe(name)
		}
		return Topic{Name: name, Created: true}, err
	})
}

// DescribeTopics is CreateTopics without the creating.
func (c *Cluster) DescribeTopics(names ...string) ([]Topic, error) {
	return c.visitTopics(names, func(a topicAdmin, name string, _ map[string]*string) (Topic, error) { return a.describe(name) })
}

type topicAdmin struct {
	sarama.ClusterAdmin
	// copies is how many a topic should have on this cluster.
	copies int16
}

func (c *Cluster) visitTopics(names []string, visit func(a topicAdmin, name string, configs map[string]*string) (Topic, error)) ([]Topic, error) {
	client, err := sarama.NewClient(c.cfg.Brokers, c.clientConfig())
	if err != nil {
		return nil, fmt.Errorf("connect to Kafka: %w", err)
	}
	defer client.Close()
	admin := topicAdmin{copies: int16(min(safeCopies, len(client.Brokers())))} //nolint:gosec // At most three.
	if admin.ClusterAdmin, err = sarama.NewClusterAdminFromClient(client); err != nil {
		return nil, fmt.Errorf("connect to Kafka: %w", err)
	}
	forDeadLetters := map[string]*string{
		"retention.ms":      new(strconv.FormatInt(envelope.DeadLetterRetention.Milliseconds(), 10)),
		"max.message.bytes": new(strconv.Itoa(maxDeadLetterBytes)),
	}
	var topics []Topic
	for _, name := range names {
		plain, plainErr := visit(admin, name, nil)
		dead, deadErr := visit(admin, envelope.DeadLetters(name), forDeadLetters)
		if err := errors.Join(plainErr, deadErr); err != nil {
			return nil, fmt.Errorf("topic %s: %w", name, err)
		}
		topics = append(topics, plain, dead)
	}
	return topics, nil
}

func (a topicAdmin) describe(name string) (Topic, error) {
	described, err := a.DescribeTopics([]string{name})
	if err != nil || len(described) == 0 || len(described[0].Partitions) == 0 {
		return Topic{Name: name, Missing: true}, err
	}
	copies := safeCopies
	for _, partition := range described[0].Partitions {
		copies = min(copies, len(partition.Replicas))
	}
	topic := Topic{Name: name}
	switch {
	case copies < int(a.copies):
		topic.Warning = fmt.Sprintf("it has %d of the %d copies that it should: add the rest with kafka-reassign-partitions", copies, a.copies)
	case copies == safeCopies && a.needsOneCopy(name):
		topic.Warning = fmt.Sprintf("one copy is enough for a write: set its %s to %d", minInSync, safeInSync)
	}
	return topic, nil
}

// needsOneCopy is false for a client that may not read the topic's configuration.
func (a topicAdmin) needsOneCopy(name string) bool {
	described, _ := a.DescribeConfigs([]*sarama.ConfigResource{{Type: sarama.TopicResource, Name: name, ConfigNames: []string{minInSync}}}, sarama.DescribeConfigsOptions{})
	return len(described) == 1 && len(described[0].Configs) == 1 && described[0].Configs[0].Value == "1"
}
