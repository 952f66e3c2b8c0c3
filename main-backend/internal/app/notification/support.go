package notification

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
)

// ComplaintMoved implements supportports.Parties.
func (n *Notifier) ComplaintMoved(ctx context.Context, state complaint.State, about order.State, sellerID uuid.UUID, now time.Time) error {
	return n.Notices.Queue(ctx, notice.ForComplaint(state, about, sellerID, now))
}

// StandingChanged implements catalogports.Oversight, as do the next methods.
func (n *Notifier) StandingChanged(ctx context.Context, before, after store.State, now time.Time) error {
	news, due := notice.OfStanding(before, after)
	if !due {
		return nil
	}
	news.At = now
	return n.tellSeller(ctx, after, news)
}

func (n *Notifier) ProductRecalled(ctx context.Context, shop store.State, product food.State, reason string, now time.Time) error {
	return n.tellSeller(ctx, shop, notice.Notice{Kind: notice.StoreProductRecalled, At: now, ProductID: product.ID, Item: product.Name, Note: reason})
}

func (n *Notifier) FoundClosed(ctx context.Context, shop store.State, date calendar.Date, now time.Time) error {
	return n.tellSeller(ctx, shop, notice.Notice{Kind: notice.StoreFoundClosed, At: now, Item: string(date)})
}
