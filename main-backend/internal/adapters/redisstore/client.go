// Package redisstore keeps in Redis what main-backend can afford to lose.
package redisstore

import (
	"context"
	"errors"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"

	"lastcall/platform/breaker"
)

// Config says where Redis is.
type Config struct {
	URL string `env:"REDIS_URL,notEmpty"`
	// Timeout is the most that a slow Redis can add to a request.
	Timeout time.Duration `env:"REDIS_TIMEOUT" envDefault:"200ms"`
}

// Client is Redis behind its breaker.
type Client struct {
	redis   *redis.Client
	breaker *breaker.Breaker
}

// Open returns the client and a function that closes it. It connects on first use.
func Open(cfg Config, breakers *breaker.Registry) (*Client, func(), error) {
	options, err := redis.ParseURL(cfg.URL)
	if err != nil {
		return nil, nil, errors.New("REDIS_URL is not a Redis address") // The library's error quotes it.
	}
	options.ContextTimeoutEnabled = true
	options.MaxRetries, options.DialerRetries = -1, 1 // Every caller has a way to go on without Redis.
	logging.Disable()                                 // It would write plain text among the JSON lines.
	client := &Client{redis: redis.NewClient(options), breaker: breakers.New("redis", cfg.Timeout)}
	return client, func() { _ = client.redis.Close() }, nil
}

// Ping checks that the server answers.
func (c *Client) Ping(ctx context.Context) error {
	return c.redis.Ping(ctx).Err()
}

// pipeline sends the queued commands in one round trip.
func (c *Client) pipeline(ctx context.Context, queue func(redis.Pipeliner)) error {
	return c.breaker.Do(ctx, func(ctx context.Context) error {
		pipe := c.redis.Pipeline()
		queue(pipe)
		_, err := pipe.Exec(ctx)
		return err
	})
}
