package marketplace

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/minio/minio-go/v7"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/ports"
	h "lastcall/deploy/test/e2e/harness"
)

// dumps has all that each store of data holds, by its name.
type dumps map[string]string

func dumpEverything(ctx context.Context, t require.TestingT, w *h.IsolatedWorld) dumps {
	return dumps{
		"main":    dumpPostgres(ctx, t, w, devstack.MainBackend),
		"payment": dumpPostgres(ctx, t, w, devstack.PaymentBackend),
		"mongodb": dumpMongoDB(ctx, t, w),
		"redis":   dumpRedis(ctx, t, w),
		"s3":      dumpS3(ctx, t, w),
		"logs":    strings.Join(w.Logged(""), "\n"),
	}
}

// holding names the stores that have the text in any letter case, or in hexadecimal, as pg_dump writes a bytea.
func (d dumps) holding(text string) (names []string) {
	for name, dump := range d {
		if strings.Contains(strings.ToLower(dump), strings.ToLower(text)) || strings.Contains(dump, hex.EncodeToString([]byte(text))) {
			names = append(names, name)
		}
	}
	return names
}

func dumpPostgres(ctx context.Context, t require.TestingT, w *h.IsolatedWorld, service devstack.Service) string {
	server := w.Postgres(service)
	return string(h.Must(exec.CommandContext(ctx, filepath.Join(server.Bin, "pg_dump"), "--data-only", server.URL()).Output())(t))
}

func dumpMongoDB(ctx context.Context, t require.TestingT, w *h.IsolatedWorld) string {
	client := h.Must(mongo.Connect(options.Client().ApplyURI(w.Info.MongoDBURL)))(t)
	defer func() { assert.NoError(t, client.Disconnect(ctx)) }()
	db := client.Database("lastcall")
	var dump strings.Builder
	for _, collection := range h.Must(db.ListCollectionNames(ctx, bson.D{}))(t) {
		var documents []bson.Raw
		require.NoError(t, h.Must(db.Collection(collection).Find(ctx, bson.D{}))(t).All(ctx, &documents))
		for _, document := range documents {
			dump.Write(document)
		}
	}
	return dump.String()
}

// dumpRedis reads values by their type, since DUMP may compress them.
func dumpRedis(ctx context.Context, t require.TestingT, w *h.IsolatedWorld) string {
	client := redis.NewClient(h.Must(redis.ParseURL(w.Info.RedisURL))(t))
	defer client.Close()
	var dump strings.Builder
	for _, key := range h.Must(client.Keys(ctx, "*").Result())(t) {
		read := map[string][]any{
			"string": {"GET", key}, "list": {"LRANGE", key, 0, -1}, "zset": {"ZRANGE", key, 0, -1},
			"set": {"SMEMBERS", key}, "hash": {"HGETALL", key}, "stream": {"XRANGE", key, "-", "+"}, "none": {"GET", key},
		}[h.Must(client.Type(ctx, key).Result())(t)]
		require.NotEmpty(t, read, "the type of %s", key)
		value, err := client.Do(ctx, read...).Result()
		if !errors.Is(err, redis.Nil) { // It has expired since it was listed.
			require.NoError(t, err)
		}
		fmt.Fprintln(&dump, key, value)
	}
	return dump.String()
}

func dumpS3(ctx context.Context, t require.TestingT, w *h.IsolatedWorld) string {
	client := h.Must(minio.New(w.Ports().Addr(ports.S3), &minio.Options{Region: "us-east-1", BucketLookup: minio.BucketLookupPath}))(t)
	var dump strings.Builder
	for _, bucket := range h.Must(client.ListBuckets(ctx))(t) {
		for entry := range client.ListObjectsIter(ctx, bucket.Name, minio.ListObjectsOptions{Recursive: true}) {
			require.NoError(t, entry.Err)
			object := h.Must(client.GetObject(ctx, bucket.Name, entry.Key, minio.GetObjectOptions{}))(t)
			fmt.Fprintln(&dump, entry.Key, string(h.Must(io.ReadAll(object))(t)))
			require.NoError(t, object.Close())
		}
	}
	return dump.String()
}

// countArchived is how many of the orders have a copy in MongoDB.
func countArchived(t *testing.T, w *h.IsolatedWorld, orders []api.Order) (count int) {
	t.Helper()
	dump := dumpMongoDB(t.Context(), t, w)
	for _, order := range orders {
		if strings.Contains(dump, order.PaymentID) {
			count++
		}
	}
	return count
}

// awaitLiveOrders waits until PostgreSQL has that many of a shop's orders.
func awaitLiveOrders(t *testing.T, w *h.IsolatedWorld, shop *h.Shop, count int) {
	t.Helper()
	w.AwaitCount(devstack.MainBackend, count, "orders WHERE store_id = $1", shop.ID)
}
