package kafka

import (
	"context"
	"errors"

	"github.com/IBM/sarama"
)

// Ping asks every listed broker at once, and succeeds as soon as one answers. A client would try them in turn, and wait for each that is silent.
func (c *Cluster) Ping(ctx context.Context) error {
	answers := make(chan error, len(c.cfg.Brokers))
	for _, address := range c.cfg.Brokers {
		go func() {
			select {
			case asked := <-c.pings.DoChan(address, func() (any, error) { return nil, c.ask(address) }):
				answers <- asked.Err
			case <-ctx.Done():
			}
		}()
	}
	var failures error
	for range c.cfg.Brokers {
		select {
		case err := <-answers:
			if err == nil {
				return nil
			}
			failures = errors.Join(failures, err)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return failures
}

func (c *Cluster) ask(address string) error {
	broker, config := sarama.NewBroker(address), c.clientConfig()
	if err := broker.Open(config); err != nil {
		return err
	}
	defer broker.Close()
	_, err := broker.GetMetadata(sarama.NewMetadataRequest(config.Version, nil))
	return err
}
