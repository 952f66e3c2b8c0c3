// Package redisconn is Redis behind a deadline and a breaker. Every caller has a way to go on without it.
package redisconn

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"

	"lastcall/platform/breaker"
	"lastcall/platform/fault"
)

// Config says where Redis is.
type Config struct {
	URL string `env:"REDIS_URL,notEmpty"`
	// Timeout is the most that a slow Redis can add to a request, for each call.
	Timeout time.Duration `env:"REDIS_TIMEOUT" envDefault:"200ms"`
}

// Client sends commands.
type Client struct {
	redis   *redis.Client
	breaker *breaker.Breaker
	setUp   *setUp
}

// bufferBytes is for each connection. Most commands are far shorter, and the library's default costs megabytes.
const bufferBytes = 8 << 10

func init() { //nolint:gochecknoinits // go-redis has one logger, which writes plain text among the JSON lines.
	logging.Disable()
}

// Open returns the client and a function that closes it. It connects on first use.
func Open(cfg Config, breakers *breaker.Registry, log *slog.Logger) (*Client, func(), error) {
	options, err := redis.ParseURL(cfg.URL)
	if err != nil {
		return nil, nil, errors.New("REDIS_URL is not a Redis address") // The library's error quotes it.
	}
	options.ContextTimeoutEnabled = true
	options.ReadBufferSize, options.WriteBufferSize = bufferBytes, bufferBytes
	options.MaxRetries, options.DialerRetries = -1, 1
	client := &Client{redis: redis.NewClient(options), setUp: &setUp{log: log}}
	client.breaker = breakers.New("redis", cfg.Timeout, client.ping)
	return client, func() { _ = client.redis.Close() }, nil
}

// WithDeadline returns the client with another deadline, for batches in the background.
func (c *Client) WithDeadline(deadline time.Duration) *Client {
	return &Client{redis: c.redis, breaker: c.breaker.WithDeadline(deadline), setUp: c.setUp}
}

func (c *Client) ping(ctx context.Context) error {
	return c.redis.Ping(ctx).Err()
}

// Pipeline sends the queued commands in one round trip.
func (c *Client) Pipeline(ctx context.Context, queue func(redis.Pipeliner)) error {
	return c.send(ctx, c.redis.Pipeline(), queue)
}

// Atomically is Pipeline with nothing in between the commands.
func (c *Client) Atomically(ctx context.Context, queue func(redis.Pipeliner)) error {
	return c.send(ctx, c.redis.TxPipeline(), queue)
}

func (c *Client) send(ctx context.Context, pipe redis.Pipeliner, queue func(redis.Pipeliner)) error {
	return c.breaker.Do(ctx, func(ctx context.Context) error {
		queue(pipe)
		_, err := pipe.Exec(ctx)
		if _, answered := errors.AsType[redis.Error](err); answered { // One bad key must not stop the use of the others.
			return breaker.Answer(fault.Unavailable("redis", err))
		}
		return err
	})
}
