package redisstore

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/redis/go-redis/v9"

	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
)

//go:embed lua/set_if_newer.lua
var setIfNewer string

// figure is what is left of an offer. It carries its own age, since a write can reach Redis late.
type figure struct {
	Available int       `json:"available"`
	ReadAt    time.Time `json:"read_at"`
	// SalesEndAt, in business time, keeps one day's figure from speaking for the next.
	SalesEndAt time.Time `json:"sales_end_at"`
}

func setFigures(day store.Day, levels []stock.Level, readAt time.Time) func(context.Context, redis.Pipeliner) {
	salesEndAt := day.PickupEndsAt
	if day.ClosedEarly() {
		salesEndAt = day.ClosedEarlyAt
	}
	return func(ctx context.Context, pipe redis.Pipeliner) {
		for _, level := range levels {
			rank := fmt.Sprintf("%s%019d%019d", strings.ReplaceAll(string(day.Date), "-", ""), level.Version, readAt.UnixMilli())
			value, _ := json.Marshal(figure{Available: level.Available(), ReadAt: readAt, SalesEndAt: salesEndAt})
			pipe.Eval(ctx, setIfNewer, []string{offersKey(day.StoreID)}, level.ProductID.String(), rank, value, keepRankFor.Milliseconds())
		}
	}
}

func offersKey(storeID uuid.UUID) string { return "offers:" + storeID.String() }
