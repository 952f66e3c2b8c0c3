package notice

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
)

// Alert is news of an offer that waits to be passed on to the store's followers.
// It is one row however many they are, so that the change which causes it stays quick.
type Alert struct {
	ID        uuid.UUID
	Kind      Kind
	Day       store.DayID
	ProductID uuid.UUID
	DueAt     time.Time
}

// Restocked returns an alert for each offer that the event brought back from sold out.
func Restocked(event stock.Event) []Alert {
	var alerts []Alert
	for _, level := range event.Levels {
		cameBack := level.Available() > 0 && event.FreedOf(level.ProductID) >= level.Available()
		if cameBack && event.Day.Selling(event.At) {
			alerts = append(alerts, Alert{Kind: BackInStock, Day: event.Day.ID(), ProductID: level.ProductID, DueAt: event.At})
		}
	}
	return alerts
}

// Markdowns returns an alert for each markdown of the day that is still to start.
func Markdowns(day store.Day, offers []stock.Offer, now time.Time) []Alert {
	var alerts []Alert
	for _, offer := range offers {
		for _, markdown := range offer.Product.Markdowns {
			if start := markdown.StartsAt(day.PickupEndsAt); start.After(now) {
				alerts = append(alerts, Alert{Kind: MarkdownStarted, Day: day.ID(), ProductID: offer.ProductID, DueAt: start})
			}
		}
	}
	return alerts
}

// Notice returns what each follower is told, unless the offer can no longer be bought.
func (a Alert) Notice(storeDay store.StoreDay, offer stock.Offer, now time.Time) (Notice, bool) {
	onSale := storeDay.ID() == a.Day && storeDay.TakesOrders(now) && !offer.Product.Retired() && offer.Available() > 0
	return Notice{
		Kind: a.Kind, At: now, StoreID: storeDay.StoreID, StoreName: storeDay.StoreName, ProductID: a.ProductID,
		Item: offer.Product.Name, Amount: offer.Product.PriceAt(now, storeDay.PickupEndsAt),
	}, onSale
}
