package pgstore_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore/insightspg"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/fixture"
)

func TestCompactingChangesNothingThatASellerSees(t *testing.T) {
	b, ctx, random := newBakery(t), t.Context(), rand.New(rand.NewPCG(1, 2))
	product, other := b.offer(1).ProductID, b.offer(1).ProductID
	aggregates, charts, verifier := &insightspg.CandleRepository{DB: b.db}, &insightspg.Charts{DB: b.db}, &insightspg.Verifier{DB: b.db}
	_, err := b.db.Conn(ctx).ExecContext(ctx, `
		INSERT INTO business_days SELECT store_id, business_date - n, opens_at - ago, pickup_starts_at - ago, pickup_ends_at - ago, closes_at - ago, NULL, ''
		FROM business_days, generate_series(1, 4) n, make_interval(days => n) ago;
		INSERT INTO offers (store_id, business_date, product_id, quantity, sold)
		SELECT store_id, business_date - n, product_id, 5, 5 FROM offers, generate_series(1, 4) n`)
	require.NoError(t, err)
	views := map[insight.Slot]insight.Interest{}
	var entries []ledger.Entry
	for i := range 300 {
		at := fixture.Noon.Add(-time.Duration(1+random.IntN(96))*time.Hour + time.Duration(random.IntN(12))*20*time.Second)
		entry := b.sale(product, at, money.KRW(100+random.Int64N(5)))
		if i%4 == 0 {
			entry.Kind = ledger.Refund
		} else if i%7 == 0 {
			entry.ProductID = other
		}
		entries = append(entries, entry)
		views[insight.Slot{ProductID: entry.ProductID, Minute: at.Truncate(time.Minute)}] = insight.Interest{Views: int64(i + 2), SoldOutViews: 1, RefusedOrders: 2}
	}
	b.book(ctx, entries...)
	require.NoError(t, aggregates.AddInterest(ctx, views))
	corrections := b.verify()

	type seen struct {
		Bars    []insight.Bar
		Tallies []insight.Tally
		Days    []insight.DayResult
	}
	look := func() (all seen) {
		for _, interval := range []insight.Interval{"1m", "5m", "1h", "1d"} {
			series := insight.Series{StoreID: b.store.ID, ProductID: product, Interval: interval, From: fixture.Noon.AddDate(0, 0, -9), To: fixture.Noon}
			for after := (*time.Time)(nil); ; after = &all.Bars[len(all.Bars)-1].Start {
				bars, err := charts.Bars(ctx, series, fixture.Noon, after, 40)
				require.NoError(t, err)
				tallies, err := charts.Tallies(ctx, series, after, 40)
				require.NoError(t, err)
				if all.Bars, all.Tallies = append(all.Bars, bars...), append(all.Tallies, tallies...); len(bars) < 40 {
					break
				}
			}
		}
		all.Days, err = charts.DayResults(ctx, b.store.ID, product, fixture.Noon, 14)
		require.NoError(t, err)
		return all
	}
	before, revenue, shown := look(), money.KRW(0), money.KRW(0)
	for _, entry := range entries {
		if entry.Kind == ledger.Sale && entry.ProductID == product {
			revenue += entry.Amount
		}
	}
	for _, bar := range before.Bars {
		shown += bar.Revenue
	}
	require.Equal(t, 4*revenue, shown, "each interval shows every sale once")

	cutOff := fixture.Noon.Add(-30 * time.Hour)
	require.NoError(t, aggregates.Compact(ctx, cutOff))
	_, err = verifier.Reopen(ctx, b.store.ID, fixture.Noon.AddDate(0, 0, -9), fixture.Noon)
	require.NoError(t, err)

	assert.Equal(t, corrections, b.verify())
	assert.Equal(t, before, look())
	for _, table := range []string{"sales_candles", "insight_minutes", "demand_counts"} {
		old, err := b.db.Conn(ctx).NewSelect().Table(table).Where("minute < ?", cutOff.Add(-24*time.Hour)).Count(ctx)
		require.NoError(t, err)
		assert.Zero(t, old, table)
	}
}
