package notification

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/main-backend/internal/ports/orderingports"
)

// Notifier turns what happens in the other contexts into notices, alerts for followers, and mail.
type Notifier struct {
	Notices notificationports.Notices
	Alerts  notificationports.OfferAlerts
	Mails   notificationports.Mails
}

// OrderChanged implements orderingports.Subscriber.
func (n *Notifier) OrderChanged(ctx context.Context, change orderingports.OrderChange) error {
	notices := notice.ForOrder(change.Order, change.Effects, change.Conditions.StoreDay.SellerID)
	if !change.Conditions.CustomerErased {
		notices = append(notices, notice.RecallWarnings(change.Order, change.Effects.Before, change.Conditions.StoreDay.Incidents, change.Conditions.Now)...)
	}
	if change.Effects.StockEvent == stock.Sold {
		notices = append(notices, notice.AllergensSincePlacing(change.Order, change.Offers, change.Conditions.Now)...)
	}
	if len(notices) == 0 {
		return nil
	}
	return n.Notices.Queue(ctx, notices)
}

// OffersChanged implements catalogports.Subscriber, as do the next four methods.
func (n *Notifier) OffersChanged(ctx context.Context, day store.Day, offers []stock.Offer, now time.Time) error {
	return n.Alerts.PlanMarkdowns(ctx, day.ID(), notice.Markdowns(day, offers, now), now)
}

func (n *Notifier) StockMoved(ctx context.Context, event stock.Event) error {
	if alerts := notice.Restocked(event); len(alerts) > 0 {
		return n.Alerts.Add(ctx, alerts)
	}
	return nil
}

func (n *Notifier) AllergensAdded(ctx context.Context, day store.Day, product food.State, declaredBefore []food.Allergen, now time.Time) error {
	warning, _ := notice.AllergenWarning(declaredBefore, product, now)
	return n.Notices.QueueForBuyers(ctx, day, warning)
}

func (n *Notifier) SecretRejected(ctx context.Context, shop store.State, now time.Time) error {
	if shop.Status != store.Published { // A secret is rejected in the end for every store that has stopped trading.
		return nil
	}
	return n.tellSeller(ctx, shop, notice.Notice{Kind: notice.StoreSecretRejected, At: now})
}

func (n *Notifier) CommissionChanged(ctx context.Context, shop store.State, rate commission.Rate, now time.Time) error {
	return n.tellSeller(ctx, shop, notice.Notice{Kind: notice.CommissionChanged, At: now, BasisPoints: rate.BasisPoints, Amount: rate.Fixed})
}

// SendConfirmation implements identityports.Confirmations.
func (n *Notifier) SendConfirmation(ctx context.Context, holder account.State, token string) error {
	return n.Mails.Queue(ctx, notice.Mail{AccountID: holder.ID, To: holder.Confirmation.Email, Language: holder.Language, ConfirmationToken: token})
}
