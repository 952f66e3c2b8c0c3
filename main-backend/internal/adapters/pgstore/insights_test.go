package pgstore_test

import (
	"context"
	"flag"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"
	"pgregory.net/rapid"

	"lastcall/main-backend/internal/adapters/pgstore/insightspg"
	"lastcall/main-backend/internal/app/insights"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/main-backend/internal/ports/insightsports/insightsmocks"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "20260309") // The command line overrides both.
	_ = flag.Set("rapid.checks", "40")
	os.Exit(m.Run())
}

// feeder returns a function that has the real consumer count ticks as one batch of the sales stream.
func (b *bakery) feeder() func(...insight.Tick) {
	p, anything, read := apptest.New(b.t), gomock.Any(), 0
	streams := apptest.Mock(p, insightsmocks.NewMockTickStreams)
	streams.EXPECT().Acknowledge(anything, anything, anything).AnyTimes()
	checkpoints := &insightspg.Checkpoints{DB: b.db}
	require.NoError(b.t, checkpoints.SetBaseline(b.t.Context(), insight.Sales, insight.Beginning))
	consumer := (&insights.Ticks{
		Tx: b.db, Clock: fixture.Clock{}, Streams: streams, Checkpoints: checkpoints, Candles: &insightspg.CandleRepository{DB: b.db},
		Config: insights.ConsumerConfig{Lease: time.Hour, BatchSize: 1000},
	}).Consumer(insight.Sales)

	return func(ticks ...insight.Tick) {
		entries := make([]insight.Entry, len(ticks))
		for i, tick := range ticks {
			read++
			entries[i] = insight.Entry{Position: insight.Position(strconv.Itoa(read) + "-0"), Tick: tick}
		}
		streams.EXPECT().Read(anything, insight.Sales, anything, anything).Return(entries, nil)
		require.NoError(b.t, consumer.Consume(b.t.Context()))
	}
}

func (b *bakery) sale(productID uuid.UUID, at time.Time, price money.KRW) ledger.Entry {
	return ledger.Entry{Kind: ledger.Sale, At: at, Day: b.day.ID(), ProductID: productID, Units: 1, UnitPrice: price, Amount: price}
}

// verify returns the number of corrections so far.
func (b *bakery) verify() int64 {
	verifier := &insightspg.Verifier{DB: b.db}
	require.NoError(b.t, b.db.InTx(b.t.Context(), func(ctx context.Context) error {
		_, err := verifier.Verify(ctx, b.store.ID, fixture.Noon)
		return err
	}))
	progress, err := verifier.Progress(b.t.Context())
	require.NoError(b.t, err)
	return progress.Corrections
}

func (b *bakery) bars(productID uuid.UUID, interval insight.Interval, after *time.Time) []insight.Bar {
	series := insight.Series{StoreID: b.store.ID, ProductID: productID, Interval: interval, From: fixture.Noon.Add(-time.Hour), To: fixture.Noon}
	bars, err := (&insightspg.Charts{DB: b.db}).Bars(b.t.Context(), series, fixture.Noon, after, 100)
	require.NoError(b.t, err)
	return bars
}

// The verifier is the judge: it recomputes the candles from the ledger in SQL, and counts each one that differs.
func TestTicksShuffledAndRepeatedGiveTheCandlesOfTheLedger(t *testing.T) {
	b := newBakery(t)
	feed, start := b.feeder(), fixture.Noon.Add(-40*time.Hour)
	products := []uuid.UUID{b.offer(1).ProductID, b.offer(1).ProductID}

	rapid.Check(t, func(t *rapid.T) {
		start = start.Add(2 * time.Minute) // Each case has minutes of its own.
		entries := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) ledger.Entry {
			at := start.Add(time.Duration(rapid.IntRange(0, 5).Draw(t, "time")) * 20 * time.Second)
			entry := b.sale(rapid.SampledFrom(products).Draw(t, "product"), at, money.KRW(rapid.Int64Range(100, 104).Draw(t, "price")))
			entry.Kind = rapid.SampledFrom([]ledger.Kind{ledger.Sale, ledger.Sale, ledger.Refund}).Draw(t, "kind")
			return entry
		}), 1, 20).Draw(t, "entries")
		ticks := insight.FromLedger(b.book(b.t.Context(), entries...))
		repeats := rapid.SliceOfN(rapid.SampledFrom(ticks), 0, 10).Draw(t, "repeats")

		before := b.corrections()
		for batch := range slices.Chunk(rapid.Permutation(slices.Concat(ticks, repeats)).Draw(t, "order"), rapid.IntRange(3, 12).Draw(t, "batch")) {
			feed(batch...)
		}
		require.Equal(t, before, b.verify())
	})
}

func (b *bakery) corrections() int64 {
	progress, err := (&insightspg.Verifier{DB: b.db}).Progress(b.t.Context())
	require.NoError(b.t, err)
	return progress.Corrections
}

func TestTheVerifierAddsChangesAndRemovesAndALateCommitReopensTheMinute(t *testing.T) {
	b := newBakery(t)
	feed, minute := b.feeder(), fixture.Noon.Add(-10*time.Minute)
	lost, wrong, invented := b.offer(1).ProductID, b.offer(1).ProductID, b.offer(1).ProductID
	var late []ledger.Entry
	commitLate := b.begin(func(ctx context.Context) error { // It has the lowest id, and commits last.
		late = b.book(ctx, b.sale(wrong, minute, 700))
		return nil
	})
	ticks := insight.FromLedger(b.book(t.Context(), b.sale(lost, minute, 500), b.sale(wrong, minute, 500)))
	ticks[0].ProductID, ticks[1].Amount = invented, 1
	feed(ticks...)

	assert.EqualValues(t, 3, b.verify())
	assert.Empty(t, b.bars(invented, "1m", nil))
	verified := b.bars(wrong, "1m", nil)
	assert.Equal(t, b.bars(lost, "1m", nil), verified)
	assert.True(t, verified[0].Verified)

	commitLate()
	feed(insight.FromLedger(late)...)
	reopened := b.bars(wrong, "1m", nil)[0]
	assert.Equal(t, []any{int64(1), false}, []any{reopened.Units, reopened.Verified}, "the tick does not touch a verified minute")

	b.verify()
	again := b.bars(wrong, "1m", nil)[0]
	assert.Equal(t, []any{int64(2), money.KRW(700), true}, []any{again.Units, *again.Open, again.Verified})
}

func TestWiderCandlesAreDerivedFromTheMinutes(t *testing.T) {
	b := newBakery(t)
	product, hour := b.offer(4).ProductID, fixture.Noon.Add(-time.Hour)
	refund := b.sale(product, hour, 9000)
	refund.Kind = ledger.Refund
	b.book(t.Context(), refund, b.sale(product, hour.Add(time.Minute), 700), b.sale(product, hour.Add(4*time.Minute), 900),
		b.sale(product, hour.Add(5*time.Minute), 300), b.sale(product, hour.Add(45*time.Minute), 500))
	b.verify()

	for interval, count := range map[insight.Interval]int{"1m": 5, "5m": 3, "30m": 2, "1h": 1, "1d": 1} {
		assert.Len(t, b.bars(product, interval, nil), count, interval)
		assert.Len(t, b.bars(product, interval, &b.bars(product, interval, nil)[0].Start), count-1, interval)
	}
	assert.Nil(t, b.bars(product, "1m", nil)[0].Open)
	want := insight.Bar{
		Start: hour, Open: new(money.KRW(700)), High: new(money.KRW(900)), Low: new(money.KRW(300)), Close: new(money.KRW(500)),
		Units: 4, Revenue: 2400, RefundedUnits: 1, RefundedAmount: 9000, Verified: true,
	}
	assertSame(t, want, b.bars(product, "1h", nil)[0])
	want.Start, want.Verified = b.day.OpensAt, false
	assertSame(t, want, b.bars(product, "1d", nil)[0])

	days, err := (&insightspg.Charts{DB: b.db}).DayResults(t.Context(), b.store.ID, product, b.day.ClosesAt, 10)
	require.NoError(t, err)
	assertSame(t, []insight.DayResult{{Date: b.day.Date, OpensAt: b.day.OpensAt, Whole: true, Quantity: 4, LastSaleAt: hour.Add(45 * time.Minute)}}, days)
}

func TestAConsumerThatLostItsLeaseCannotAdvance(t *testing.T) {
	b := newBakery(t)
	checkpoints, old, standby := &insightspg.Checkpoints{DB: b.db}, uuid.New(), uuid.New()
	advance := func(from insightsports.Checkpoint) error {
		return b.db.InTx(t.Context(), func(ctx context.Context) error { return checkpoints.Advance(ctx, from, "1-0", time.Hour) })
	}
	stale, err := checkpoints.Acquire(t.Context(), insight.Sales, old, time.Hour)
	require.NoError(t, err)
	_, err = checkpoints.Acquire(t.Context(), insight.Sales, standby, time.Hour)
	assert.ErrorIs(t, err, insightsports.ErrFenced)

	require.NoError(t, checkpoints.Release(t.Context(), insight.Sales, old))
	current, err := checkpoints.Acquire(t.Context(), insight.Sales, standby, time.Hour)
	require.NoError(t, err)
	assert.ErrorIs(t, advance(stale), insightsports.ErrFenced)
	assert.NoError(t, advance(current))
	assert.ErrorIs(t, checkpoints.SetBaseline(t.Context(), insight.Sales, insight.Beginning), insight.ErrHasCheckpoint)
}
