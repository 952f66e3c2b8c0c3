package insights

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/insight"
)

// count applies a batch, and returns the positions that may be acknowledged: all but those of bad entries.
func (s *Ticks) count(ctx context.Context, stream insight.Stream, entries []insight.Entry) ([]insight.Position, error) {
	now := s.Clock.Now()
	ticks, positions, err := s.sortOut(ctx, stream, entries, now)
	if err != nil {
		return nil, err
	}
	if ticks, err = s.unseen(ctx, stream, ticks, now); err != nil || len(ticks) == 0 {
		return positions, err
	}
	if stream == insight.Sales {
		return positions, s.countSales(ctx, ticks)
	}
	counts := map[insight.Slot]insight.Interest{}
	for _, tick := range ticks {
		counts[tick.Slot()] = counts[tick.Slot()].With(tick)
	}
	return positions, s.Candles.AddInterest(ctx, counts)
}

// sortOut records the bad entries, and returns the ticks and positions of the others.
func (s *Ticks) sortOut(
	ctx context.Context, stream insight.Stream, entries []insight.Entry, now time.Time,
) (ticks []insight.Tick, positions []insight.Position, err error) {
	productIDs := make([]uuid.UUID, len(entries))
	for i, entry := range entries {
		productIDs[i] = entry.Tick.ProductID
	}
	storeOf, err := s.Candles.StoresOf(ctx, productIDs)
	if err != nil {
		return nil, nil, err
	}
	var failures []insight.Failure
	for _, entry := range entries {
		flaw := entry.Undecodable
		if flaw == nil {
			flaw = entry.Tick.Check(stream, storeOf, now)
		}
		if flaw == nil {
			ticks, positions = append(ticks, entry.Tick), append(positions, entry.Position)
			continue
		}
		failures = append(failures, insight.Failure{
			ID: uuid.Must(uuid.NewV7()), Stream: stream, Position: entry.Position, Payload: entry.Payload, Reason: flaw.Error(), RecordedAt: now,
			Delivery: insight.DeliveryPending, Repair: insight.RepairOpen,
		})
	}
	if len(failures) > 0 {
		err = s.Failures.Record(ctx, failures)
	}
	return ticks, positions, err
}

// unseen drops the repeats, within the batch too, and the ticks that are too old to tell.
func (s *Ticks) unseen(ctx context.Context, stream insight.Stream, ticks []insight.Tick, now time.Time) ([]insight.Tick, error) {
	if ticks = slices.DeleteFunc(ticks, func(tick insight.Tick) bool { return now.Sub(tick.At) > insight.Memory }); len(ticks) == 0 {
		return nil, nil
	}
	ids, err := s.Candles.Remember(ctx, stream, ticks)
	fresh := make(map[int64]bool, len(ids))
	for _, id := range ids {
		fresh[id] = true
	}
	return slices.DeleteFunc(ticks, func(tick insight.Tick) bool {
		defer delete(fresh, tick.ID)
		return !fresh[tick.ID]
	}), err
}

// countSales skips a tick of a verified minute. If it is real and new, its ledger row has reopened that minute.
func (s *Ticks) countSales(ctx context.Context, ticks []insight.Tick) error {
	slots := make([]insight.Slot, len(ticks))
	for i, tick := range ticks {
		slots[i] = tick.Slot()
	}
	candles, err := s.Candles.LockCandles(ctx, slots)
	if err != nil || len(candles) == 0 {
		return err
	}
	for _, tick := range ticks {
		if candle, open := candles[tick.Slot()]; open {
			candles[tick.Slot()] = candle.With(tick)
		}
	}
	return s.Candles.SaveCandles(ctx, candles)
}
