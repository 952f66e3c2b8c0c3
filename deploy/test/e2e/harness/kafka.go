package harness

import (
	"context"
	"hash/fnv"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"
)

// servicePartitioner is sarama's default: FNV-1a of the key.
var servicePartitioner = kgo.StickyKeyPartitioner(kgo.SaramaCompatHasher(func(key []byte) uint32 {
	hash := fnv.New32a()
	hash.Write(key)
	return hash.Sum32()
}))

// Produce writes records, and returns when the broker has them.
func (w *World) Produce(records ...*kgo.Record) {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.ctx, waitLimit)
	defer cancel()
	require.NoError(w.t, w.Kafka().ProduceSync(ctx, records...).FirstErr())
}

// AwaitRecords returns all of a topic's records with the key, once there are at least count.
func (w *World) AwaitRecords(topic, key string, count int) []*kgo.Record {
	w.t.Helper()
	client := w.Kafka(kgo.ConsumeTopics(topic), kgo.FetchMaxWait(200*time.Millisecond))
	ctx, cancel := context.WithTimeout(w.ctx, waitLimit)
	defer cancel()
	var found []*kgo.Record
	unread := map[int32]bool{} // The partitions that have more than has been fetched.
	for len(found) < count || len(unread) > 0 {
		fetches := client.PollFetches(ctx)
		require.NoError(w.t, fetches.Err(), "%s has %d of %d records with the key %s", topic, len(found), count, key)
		fetches.EachPartition(func(fetched kgo.FetchTopicPartition) {
			for _, record := range fetched.Records {
				if string(record.Key) == key {
					found = append(found, record)
				}
				if unread[fetched.Partition] = true; record.Offset+1 == fetched.HighWatermark {
					delete(unread, fetched.Partition)
				}
			}
		})
	}
	return found
}

// Kafka connects to the stack's broker. Keys go to the partitions that the services would choose.
func (w *World) Kafka(options ...kgo.Opt) *kgo.Client {
	w.t.Helper()
	options = append([]kgo.Opt{kgo.SeedBrokers(w.Info.KafkaBrokers...), kgo.RecordPartitioner(servicePartitioner)}, options...)
	client := Must(kgo.NewClient(options...))(w.t)
	w.t.Cleanup(client.Close)
	return client
}
