package catalog_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
)

func TestAnAddedAllergenWarnsTheBuyersOfRecentDays(t *testing.T) {
	const latest, earlier calendar.Date = "2026-03-08", "2026-03-07"
	edits := map[string]func(rig, food.State) error{
		"alone": func(r rig, p food.State) error {
			_, err := r.Products.Edit(t.Context(), apptest.Seller, r.id, p.ID, p.Details, nil)
			return err
		},
		"in a batch": func(r rig, p food.State) error {
			batch := catalog.Batch{Updater: r.Products.Updater, Stores: r.Stores, Products: r.Products}
			_, err := batch.Apply(t.Context(), apptest.Seller, []catalog.StoreEdit{{StoreID: r.id, Products: []food.Edit{{ID: p.ID, Details: p.Details}}}}, func(int) {})
			return err
		},
	}
	for name, c := range map[string]struct {
		// closed is how long ago each day closed.
		closed map[calendar.Date]time.Duration
		warned []calendar.Date
	}{
		"closed before midnight":  {map[calendar.Date]time.Duration{latest: 24*time.Hour - time.Second, earlier: 47 * time.Hour}, []calendar.Date{latest}},
		"closed a day ago":        {map[calendar.Date]time.Duration{latest: 24 * time.Hour}, nil},
		"open again at once":      {map[calendar.Date]time.Duration{latest: -18 * time.Hour, earlier: 6*time.Hour - time.Second}, []calendar.Date{latest, earlier}},
		"open again, hours later": {map[calendar.Date]time.Duration{latest: -18 * time.Hour, earlier: 6 * time.Hour}, []calendar.Date{latest}},
	} {
		for way, edit := range edits {
			t.Run(name+", "+way, func(t *testing.T) {
				r, bread := newRig(t), fixture.Offer(1000, 5).Product
				find := func(_ context.Context, id store.DayID) (day store.StoreDay, _ error) {
					if ago, opened := c.closed[id.Date]; opened {
						day.Day = store.Day{StoreID: r.id, Window: calendar.Window{Date: id.Date, ClosesAt: fixture.Noon.Add(-ago)}}
					}
					return day, nil
				}
				*r.today = apptest.Must(find(t.Context(), store.DayID{Date: latest}))(t)
				r.days.EXPECT().Lock(apptest.InTx, apptest.Any).DoAndReturn(find).AnyTimes()
				r.storeSold(bread)
				var warned []calendar.Date
				r.subscriber.EXPECT().AllergensAdded(apptest.InTx, apptest.Any, apptest.Any, apptest.Any, fixture.Noon).AnyTimes().
					Do(func(_ context.Context, day store.Day, _ food.State, _ []food.Allergen, _ time.Time) {
						warned = append(warned, day.Date)
					})

				bread.Allergens = []food.Allergen{"peanut"}
				assert.NoError(t, edit(r, bread))

				assert.Equal(t, c.warned, warned)
			})
		}
	}
}

// storeSold keeps a product that was ordered on every day, and lets it be edited.
func (r rig) storeSold(product food.State) {
	r.products.EXPECT().Get(apptest.InTx, r.id, product.ID).Return(food.Restore(product), nil).AnyTimes()
	r.products.EXPECT().Named(apptest.InTx, r.id, apptest.Any, apptest.Any).Return([]food.State{product}, nil).AnyTimes()
	r.products.EXPECT().Save(apptest.InTx, apptest.Any).AnyTimes()
	r.products.EXPECT().SaveAll(apptest.InTx, apptest.Any).AnyTimes()
	r.orders.EXPECT().ProductsOrdered(apptest.InTx, apptest.Any).Return([]uuid.UUID{product.ID}, nil).AnyTimes()
	r.offers.EXPECT().Open(apptest.InTx, apptest.Any).AnyTimes()
	r.offers.EXPECT().ListOfDay(apptest.InTx, apptest.Any).AnyTimes()
	r.subscriber.EXPECT().OffersChanged(apptest.InTx, apptest.Any, apptest.Any, fixture.Noon).AnyTimes()
}
