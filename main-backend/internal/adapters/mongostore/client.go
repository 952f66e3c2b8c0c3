// Package mongostore keeps the order history in MongoDB.
package mongostore

import (
	"context"
	"errors"
	"time"

	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/connstring"

	"lastcall/platform/breaker"
)

// Config says where MongoDB is. The address names the database.
type Config struct {
	URL     string        `env:"MONGODB_URL,notEmpty"`
	Timeout time.Duration `env:"MONGODB_TIMEOUT" envDefault:"2s"`
}

// Client is MongoDB behind its breaker.
type Client struct {
	db      *mongo.Database
	breaker *breaker.Breaker
}

// Open returns the client and a function that closes it. It connects in the background.
func Open(cfg Config, breakers *breaker.Registry) (*Client, func(), error) {
	address, err := connstring.ParseAndValidate(cfg.URL)
	if err != nil || address.Database == "" {
		return nil, nil, errors.New("MONGODB_URL is not a MongoDB address with a database name") // The driver's error may quote it.
	}
	client, err := mongo.Connect(options.Client().ApplyURI(cfg.URL))
	if err != nil {
		return nil, nil, err
	}
	return &Client{db: client.Database(address.Database), breaker: breakers.New("mongodb", cfg.Timeout)}, func() {
		ctx, cancel := context.WithTimeout(context.Background(), cfg.Timeout)
		defer cancel()
		_ = client.Disconnect(ctx)
	}, nil
}

// Ping checks that the server answers.
func (c *Client) Ping(ctx context.Context) error {
	return c.db.Client().Ping(ctx, nil)
}
