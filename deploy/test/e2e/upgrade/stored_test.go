//go:build upgrade

package upgrade

import (
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"lastcall/deploy/local/devstack"
	h "lastcall/deploy/test/e2e/harness"
)

// sizes has the number of rows, documents or entries, by the place that holds them.
type sizes map[string]int64

// assertNothingIsEmpty keeps the test honest: an upgrade of an empty table shows nothing.
func (m *home) assertNothingIsEmpty(r release) {
	all := sizes{}
	m.countRows(all)
	m.countDocuments(all)
	m.countEvents(all)
	m.countKeys(all, r.redisKeys)
	maps.DeleteFunc(all, func(_ string, size int64) bool { return size > 0 })
	assert.Equal(m.t, slices.Sorted(maps.Keys(r.empty)), slices.Sorted(maps.Keys(all)), "what is empty needs a reason")
}

func (m *home) countRows(all sizes) {
	t, ctx := m.t, m.t.Context()
	for _, service := range devstack.Services {
		db := m.w.SQL(service)
		rows := h.Must(db.Query(ctx, "SELECT relid::regclass::text FROM pg_stat_user_tables"))(t)
		tables := h.Must(pgx.CollectRows(rows, pgx.RowTo[string]))(t)
		require.NotEmpty(t, tables)
		for _, table := range tables {
			var count int64
			require.NoError(t, db.QueryRow(ctx, "SELECT count(*) FROM "+table).Scan(&count))
			all[fmt.Sprint(service, " table ", table)] = count
		}
	}
}

func (m *home) countDocuments(all sizes) {
	t, ctx := m.t, m.t.Context()
	client := h.Must(mongo.Connect(options.Client().ApplyURI(m.w.Info.MongoDBURL)))(t)
	defer func() { assert.NoError(t, client.Disconnect(ctx)) }()
	db := client.Database(path.Base(h.Must(url.Parse(m.w.Info.MongoDBURL))(t).Path))
	collections := h.Must(db.ListCollectionNames(ctx, bson.D{}))(t)
	require.NotEmpty(t, collections)
	for _, name := range collections {
		all["collection "+name] = h.Must(db.Collection(name).CountDocuments(ctx, bson.D{}))(t)
	}
}

func (m *home) countEvents(all sizes) {
	ends := h.Must(kadm.NewClient(m.w.Kafka()).ListEndOffsets(m.t.Context()))(m.t)
	require.NotEmpty(m.t, ends)
	ends.Each(func(end kadm.ListedOffset) { all["topic "+end.Topic] += end.Offset })
}

func (m *home) countKeys(all sizes, patterns []string) {
	t, ctx, client := m.t, m.t.Context(), m.redis()
	for _, pattern := range patterns {
		all["Redis "+pattern] = int64(len(h.Must(client.Keys(ctx, pattern).Result())(t)))
		if client.Type(ctx, pattern).Val() == "stream" { // No other kind of key can be there and empty.
			all["Redis "+pattern] = h.Must(client.XLen(ctx, pattern).Result())(t)
		}
	}
}

func (m *home) redis() *redis.Client {
	client := redis.NewClient(h.Must(redis.ParseURL(m.w.Info.RedisURL))(m.t))
	m.t.Cleanup(func() { client.Close() })
	return client
}
