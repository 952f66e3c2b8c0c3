package redisstore

import (
	"context"
	_ "embed"
	"slices"
	"strconv"
	"time"

	"github.com/redis/go-redis/v9"

	"lastcall/main-backend/internal/adapters/ticks/tickcodec"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/platform/redisconn"
)

const (
	group = "insights"
	// demandLength bounds the demand stream, which has no ledger behind it and can be flooded by anyone.
	demandLength  = 100_000
	batchDeadline = 2 * time.Second
)

var (
	//go:embed lua/read.lua
	readScript string
	//go:embed lua/inspect.lua
	inspectScript string
	//go:embed lua/trim.lua
	trimScript string
	//go:embed lua/dead_letter.lua
	deadLetterScript string
)

// TickStreams implements insightsports.TickStreams, and takes the collector's ticks.
type TickStreams struct {
	client *redisconn.Client
	prefix string
}

// NewTickStreams returns the streams insights:sales and insights:demand.
func NewTickStreams(client *redisconn.Client) *TickStreams {
	return &TickStreams{client: client.WithDeadline(batchDeadline), prefix: "insights:"}
}

// Append adds encoded ticks in one round trip.
func (t *TickStreams) Append(ctx context.Context, stream insight.Stream, payloads [][]byte) error {
	return t.client.Pipeline(ctx, func(pipe redis.Pipeliner) {
		for _, payload := range payloads {
			args := &redis.XAddArgs{Stream: t.key(stream), Values: []any{"tick", payload}}
			if stream == insight.Demand {
				args.MaxLen, args.Approx = demandLength, true
			}
			pipe.XAdd(ctx, args)
		}
	})
}

func (t *TickStreams) Read(ctx context.Context, stream insight.Stream, checkpoint insight.Position, limit int) ([]insight.Entry, error) {
	result, err := t.run(ctx, readScript, []string{t.key(stream)}, string(checkpoint), limit)
	if err != nil {
		return nil, err
	}
	if result.Val() == "gap" {
		return nil, insightsports.ErrGap
	}
	pairs, err := result.StringSlice()
	var entries []insight.Entry
	for pair := range slices.Chunk(pairs, 2) {
		entry := insight.Entry{Position: insight.Position(pair[0]), Payload: []byte(pair[1])}
		entry.Tick, entry.Undecodable = tickcodec.Decode(entry.Payload)
		entries = append(entries, entry)
	}
	return entries, err
}

func (t *TickStreams) Acknowledge(ctx context.Context, stream insight.Stream, positions []insight.Position) error {
	if len(positions) == 0 {
		return nil
	}
	ids := make([]string, len(positions))
	for i, position := range positions {
		ids[i] = string(position)
	}
	return t.client.Pipeline(ctx, func(pipe redis.Pipeliner) { pipe.XAck(ctx, t.key(stream), group, ids...) })
}

func (t *TickStreams) Pending(ctx context.Context, stream insight.Stream, after, through insight.Position, limit int) ([]insight.Position, error) {
	var pending *redis.XPendingExtCmd
	err := t.client.Pipeline(ctx, func(pipe redis.Pipeliner) {
		pending = pipe.XPendingExt(ctx, &redis.XPendingExtArgs{
			Stream: t.key(stream), Group: group, Start: "(" + string(after), End: string(through), Count: int64(limit),
		})
	})
	if err != nil {
		return nil, err
	}
	var positions []insight.Position
	for _, entry := range pending.Val() {
		positions = append(positions, insight.Position(entry.ID))
	}
	return positions, nil
}

func (t *TickStreams) Trim(ctx context.Context, stream insight.Stream, checkpoint insight.Position) error {
	_, err := t.run(ctx, trimScript, []string{t.key(stream)}, string(checkpoint))
	return err
}

func (t *TickStreams) DeadLetter(ctx context.Context, failure insight.Failure) error {
	dead := t.key(failure.Stream) + ":dead"
	_, err := t.run(ctx, deadLetterScript, []string{t.key(failure.Stream), dead, dead + ":" + failure.ID.String()},
		string(failure.Position), failure.Payload, failure.Reason)
	return err
}

func (t *TickStreams) Inspect(ctx context.Context, stream insight.Stream, checkpoint insight.Position) (insightsports.StreamFacts, error) {
	result, err := t.run(ctx, inspectScript, []string{t.key(stream)}, string(checkpoint))
	if err != nil {
		return insightsports.StreamFacts{}, err
	}
	values, err := result.StringSlice()
	if err != nil {
		return insightsports.StreamFacts{}, err
	}
	facts := insightsports.StreamFacts{HasHistory: values[0] != string(insight.Beginning), Last: insight.Position(values[1])}
	facts.Lag, _ = strconv.ParseInt(values[2], 10, 64)
	facts.Pending, _ = strconv.ParseInt(values[3], 10, 64)
	return facts, nil
}

// run calls a script, whose first argument is always the group.
func (t *TickStreams) run(ctx context.Context, script string, keys []string, args ...any) (result *redis.Cmd, err error) {
	err = t.client.Pipeline(ctx, func(pipe redis.Pipeliner) { result = pipe.Eval(ctx, script, keys, append([]any{group}, args...)...) })
	return result, err
}

func (t *TickStreams) key(stream insight.Stream) string { return t.prefix + string(stream) }
