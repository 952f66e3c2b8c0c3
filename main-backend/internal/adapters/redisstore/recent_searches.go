package redisstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/redis/go-redis/v9"

	"lastcall/main-backend/internal/domain/search"
	"lastcall/platform/redisconn"
)

const keepSearchesFor = 90 * 24 * time.Hour

// RecentSearches implements catalogports.RecentSearches.
type RecentSearches struct {
	Client *redisconn.Client
}

func (r *RecentSearches) Add(ctx context.Context, customerID uuid.UUID, text string) error {
	key := searchesKey(customerID)
	return r.Client.Atomically(ctx, func(pipe redis.Pipeliner) {
		pipe.LRem(ctx, key, 0, text)
		pipe.LPush(ctx, key, text)
		pipe.LTrim(ctx, key, 0, search.KeptSearches-1)
		pipe.Expire(ctx, key, keepSearchesFor)
	})
}

func (r *RecentSearches) List(ctx context.Context, customerID uuid.UUID) ([]string, error) {
	var texts *redis.StringSliceCmd
	if err := r.Client.Pipeline(ctx, func(pipe redis.Pipeliner) { texts = pipe.LRange(ctx, searchesKey(customerID), 0, -1) }); err != nil {
		return nil, err
	}
	return texts.Val(), nil
}

func (r *RecentSearches) Remove(ctx context.Context, customerID uuid.UUID, text string) error {
	return r.Client.Pipeline(ctx, func(pipe redis.Pipeliner) { pipe.LRem(ctx, searchesKey(customerID), 0, text) })
}

func (r *RecentSearches) Clear(ctx context.Context, customerID uuid.UUID) error {
	return r.Client.Pipeline(ctx, func(pipe redis.Pipeliner) { pipe.Del(ctx, searchesKey(customerID)) })
}

func searchesKey(customerID uuid.UUID) string { return "searches:" + customerID.String() }
