// Package mongostore keeps the order history in MongoDB.
package mongostore

import (
	"context"
	"errors"
	"net"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/connstring"
	"golang.org/x/sync/singleflight"

	"lastcall/platform/breaker"
)

// Config says where MongoDB is. The address names the database.
type Config struct {
	URL     string        `env:"MONGODB_URL,notEmpty"`
	Timeout time.Duration `env:"MONGODB_TIMEOUT" envDefault:"2s"`
}

const srvScheme = "mongodb+srv://"

var errBadAddress = errors.New("MONGODB_URL is not a MongoDB address with a database name") // The driver's error may quote it.

// Client is MongoDB behind its breaker.
type Client struct {
	url, database string
	breaker       *breaker.Breaker
	connecting    singleflight.Group
	driver        atomic.Pointer[mongo.Client]
}

// Open returns the client and a function that closes it. It connects on first use: the driver looks up a mongodb+srv
// address as it reads it, and a failure of DNS must not stop the service.
func Open(cfg Config, breakers *breaker.Registry) (*Client, func(), error) {
	c := &Client{url: cfg.URL, database: databaseOf(cfg.URL)}
	if c.database == "" {
		return nil, nil, errBadAddress
	}
	c.breaker = breakers.New("mongodb", cfg.Timeout, c.Ping)
	return c, func() {
		ctx, cancel := context.WithTimeout(context.Background(), cfg.Timeout)
		defer cancel()
		if driver := c.driver.Load(); driver != nil {
			_ = driver.Disconnect(ctx)
		}
	}, nil
}

func databaseOf(address string) string {
	if !strings.HasPrefix(address, srvScheme) {
		if parsed, err := connstring.ParseAndValidate(address); err == nil {
			return parsed.Database
		}
	} else if parsed, err := url.Parse(address); err == nil {
		return strings.TrimPrefix(parsed.Path, "/")
	}
	return ""
}

// db shares one attempt to connect among its callers, since the lookup cannot be cancelled.
func (c *Client) db(ctx context.Context) (*mongo.Database, error) {
	if c.driver.Load() == nil {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case attempt := <-c.connecting.DoChan("", func() (any, error) { return nil, c.connect() }):
			if attempt.Err != nil {
				return nil, attempt.Err
			}
		}
	}
	return c.driver.Load().Database(c.database), nil
}

func (c *Client) connect() error {
	if c.driver.Load() != nil {
		return nil
	}
	driver, err := mongo.Connect(options.Client().ApplyURI(c.url))
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return lookup
	}
	if err != nil {
		return errBadAddress
	}
	c.driver.Store(driver)
	return nil
}

// Ping checks that the server answers.
func (c *Client) Ping(ctx context.Context) error {
	db, err := c.db(ctx)
	if err != nil {
		return err
	}
	return db.Client().Ping(ctx, nil)
}
