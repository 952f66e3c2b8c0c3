package kafka

import (
	"context"
	"time"

	"github.com/IBM/sarama"
	"golang.org/x/sync/singleflight"
)

// Subscription is a group's interest in a topic.
type Subscription struct {
	Group string
	Topic string
}

// Lags counts the messages that each group has yet to commit. It lacks those that the broker could not tell.
type Lags map[Subscription]int64

// Gauge asks the broker how far behind some subscriptions are.
type Gauge struct {
	cluster       *Cluster
	subscriptions []Subscription
	reading       singleflight.Group
}

// NewGauge returns a gauge of the subscriptions.
func (c *Cluster) NewGauge(subscriptions []Subscription) *Gauge {
	return &Gauge{cluster: c, subscriptions: subscriptions}
}

// Read fails if the cluster does not answer. Callers share one reading, since sarama cannot be cancelled.
func (g *Gauge) Read(ctx context.Context) (Lags, error) {
	select {
	case result := <-g.reading.DoChan("", func() (any, error) { return g.read() }):
		lags, _ := result.Val.(Lags)
		return lags, result.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (g *Gauge) read() (Lags, error) {
	config := g.cluster.clientConfig()
	config.Metadata.Retry.Max, config.Admin.Retry.Max = 0, 0
	config.Net.ReadTimeout = 2 * time.Second
	client, err := sarama.NewClient(g.cluster.cfg.Brokers, config)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	admin, err := sarama.NewClusterAdminFromClient(client)
	if err != nil {
		return nil, err
	}
	lags := Lags{}
	for _, subscription := range g.subscriptions {
		if lag, err := lagOf(client, admin, subscription); err == nil {
			lags[subscription] = lag
		}
	}
	return lags, nil
}

func lagOf(client sarama.Client, admin sarama.ClusterAdmin, s Subscription) (int64, error) {
	partitions, err := client.Partitions(s.Topic)
	if err != nil {
		return 0, err
	}
	committed, err := admin.ListConsumerGroupOffsets(s.Group, map[string][]int32{s.Topic: partitions})
	if err != nil {
		return 0, err
	}
	oldest, err := offsetsAt(client, s.Topic, partitions, sarama.OffsetOldest)
	if err != nil {
		return 0, err
	}
	newest, err := offsetsAt(client, s.Topic, partitions, sarama.OffsetNewest)
	if err != nil {
		return 0, err
	}
	var lag int64
	for _, partition := range partitions {
		next := oldest[partition]
		if block := committed.GetBlock(s.Topic, partition); block != nil {
			next = max(next, block.Offset)
		}
		lag += max(0, newest[partition]-next)
	}
	return lag, nil
}

// offsetsAt asks each leader once, rather than once for each partition.
func offsetsAt(client sarama.Client, topic string, partitions []int32, at int64) (map[int32]int64, error) {
	requests := map[*sarama.Broker]*sarama.OffsetRequest{}
	for _, partition := range partitions {
		leader, err := client.Leader(topic, partition)
		if err != nil {
			return nil, err
		}
		if requests[leader] == nil {
			requests[leader] = sarama.NewOffsetRequest(client.Config().Version)
		}
		requests[leader].AddBlock(topic, partition, at, 1)
	}
	offsets := map[int32]int64{}
	for leader, request := range requests {
		response, err := leader.GetAvailableOffsets(request)
		if err != nil {
			return nil, err
		}
		for partition, block := range response.Blocks[topic] {
			if block.Err != sarama.ErrNoError {
				return nil, block.Err
			}
			offsets[partition] = block.Offset
		}
	}
	return offsets, nil
}
