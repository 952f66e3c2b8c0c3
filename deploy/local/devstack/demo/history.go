package demo

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack/api"
)

const (
	// HistoryDays is how many days of sales the store on the marketplace's account has behind it: on any weekday, enough for two statements.
	HistoryDays = 19
	// usualDays is how many the others have.
	usualDays = 14
	// payDay is how many days ago the payouts were run. A later statement is still on its way.
	payDay = 7
)

var (
	seoul = time.FixedZone("Asia/Seoul", 9*60*60)
	// rushes are times of day. The last one is within the markdowns.
	rushes = []time.Duration{12 * time.Hour, 18 * time.Hour, 23 * time.Hour}
)

// Trade plays customers and sellers through the days from the stack's business time until today.
// Every sale is a real order with a real payment in the sandbox, so the audit holds.
func Trade(ctx context.Context, client api.Client, listings []Listing) error {
	counters := make([]counter, len(listings))
	for i, listing := range listings {
		var err error
		if counters[i], err = newCounter(ctx, client, listing, uint64(i)); err != nil {
			return err
		}
	}
	now, err := client.Now(ctx)
	today := midnight(time.Now())
	early := slices.DeleteFunc(slices.Clone(counters), func(c counter) bool { return !c.onMarketplace })
	for day := midnight(now); err == nil && day.Before(today); day = day.AddDate(0, 0, 1) {
		trading := counters
		if day.Before(today.AddDate(0, 0, -usualDays)) {
			trading = early
		}
		err = tradeOn(ctx, client, trading, day)
		if err == nil && len(early) > 0 && day.Equal(today.AddDate(0, 0, -payDay)) {
			err = early[0].payOut(ctx)
		}
	}
	return err
}

func tradeOn(ctx context.Context, client api.Client, counters []counter, day time.Time) error {
	for _, rush := range rushes {
		if err := tradeAt(ctx, client, counters, day.Add(rush)); err != nil {
			return err
		}
	}
	return awaitTicks(ctx, client)
}

// awaitTicks holds the clock until insights has counted what happened. A tick that fell two days behind would be skipped.
func awaitTicks(ctx context.Context, client api.Client) error {
	return poll("insights to count the day's sales", func() (bool, error) {
		health, err := client.Health(ctx, client.MainURL)
		for _, consumer := range health.Consumers {
			if strings.HasPrefix(consumer.Topic, "insights:") && (consumer.Lag == nil || *consumer.Lag > 0) {
				return false, nil
			}
		}
		return true, err
	})
}

func midnight(t time.Time) time.Time {
	year, month, day := t.In(seoul).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, seoul)
}

func tradeAt(ctx context.Context, client api.Client, counters []counter, at time.Time) error {
	now, err := client.Now(ctx)
	if err != nil || now.After(at) {
		return err
	}
	if err := client.Advance(ctx, at.Sub(now)+time.Duration(at.Day())*time.Minute); err != nil {
		return err
	}
	var stores errgroup.Group
	for _, c := range counters {
		stores.Go(func() error { return c.serveRush(ctx) })
	}
	return stores.Wait()
}

type counter struct {
	storeID          string
	onMarketplace    bool
	seller, customer api.Client
	chance           *rand.Rand
}

func newCounter(ctx context.Context, client api.Client, listing Listing, seed uint64) (counter, error) {
	seller, err := client.SignIn(ctx, api.Person{Role: api.Seller, Name: listing.Seller})
	if err != nil {
		return counter{}, err
	}
	customer, err := client.SignIn(ctx, api.Person{Role: api.Customer, Name: "regular-of-" + listing.Seller})
	return counter{
		storeID: listing.ID, onMarketplace: listing.OnMarketplace,
		seller: client.As(seller.AccessToken), customer: client.As(customer.AccessToken), chance: rand.New(rand.NewPCG(seed, seed)),
	}, err
}

func (c counter) serveRush(ctx context.Context) error {
	if _, err := c.seller.Publish(ctx, c.storeID); err != nil { // It opens the day at once, without waiting for the job.
		return err
	}
	store, err := c.customer.Store(ctx, c.storeID)
	if err != nil {
		return err
	}
	for _, offer := range store.Offers {
		err := c.sell(ctx, api.Line{ProductID: offer.ProductID, Quantity: 1 + c.chance.IntN(3)})
		if problem, refused := errors.AsType[*api.Problem](err); err != nil && (!refused || problem.Code != "sold_out") {
			return fmt.Errorf("sell at %s: %w", store.Name, err)
		}
	}
	return nil
}

func (c counter) sell(ctx context.Context, line api.Line) error {
	order, err := c.customer.Purchase(ctx, c.storeID, line, api.WithoutWebhook)
	if err != nil {
		return err
	}
	if c.chance.IntN(15) == 0 {
		return c.customer.Do(ctx, http.MethodPost, c.customer.Main("/orders/%s/cancel", order.ID), nil, http.StatusOK)
	}
	if order, err = c.customer.Order(ctx, order.ID); err != nil {
		return err
	}
	_, err = c.seller.Redeem(ctx, c.storeID, order.PickupCode)
	return err
}
