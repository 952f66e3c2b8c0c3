package ordering

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

// Search narrows a list of orders by each field that is not zero. It is as a person typed it.
type Search struct {
	Statuses       []order.Status
	RefundStatuses []order.RefundStatus
	Number         string
	// From and To are the first and the last business day.
	From, To string
}

// search lists the orders of the filter's customer or store that the search asks for.
func (s *History) search(ctx context.Context, filter orderingports.OrderFilter, typed Search, request page.Request) (Listing[order.State], error) {
	var bad fault.Fields
	filter.Statuses = text.Choices(&bad, "status", typed.Statuses, order.Statuses)
	filter.RefundStatuses = text.Choices(&bad, "refund_status", typed.RefundStatuses, order.RefundStatuses)
	filter.From, filter.To = optional(&bad, "from", typed.From, calendar.ParseDate), optional(&bad, "to", typed.To, calendar.ParseDate)
	if filter.To != "" && filter.To < filter.From {
		bad.Add("to", "must not be before from")
	}
	number := optional(&bad, "number", typed.Number, order.ParseNumber)
	if err := bad.Err(); err != nil {
		return Listing[order.State]{}, err
	}
	var err error
	none := Listing[order.State]{List: page.List[order.State]{Items: []order.State{}}}
	if number != 0 {
		if filter.IDs, err = s.Orders.IDsOfNumber(ctx, number); err != nil || len(filter.IDs) == 0 {
			return none, err
		}
	}
	if filter.From != "" || filter.To != "" {
		storeIDs := filter.StoreIDs
		if storeIDs == nil {
			storeIDs = []uuid.UUID{filter.StoreID}
		}
		if filter.Placed, err = s.Orders.PlacedWithin(ctx, storeIDs, filter.From, filter.To); err != nil || filter.Placed.End.IsZero() {
			return none, err
		}
	}
	return s.List(ctx, filter, request)
}

func optional[T any](bad *fault.Fields, field, typed string, parse func(string) (T, error)) (value T) {
	if text.Normalize(typed) != "" {
		var err error
		value, err = parse(typed)
		bad.Check(field, err)
	}
	return value
}

// AnyCollected reports whether the store has handed over an order of the business day.
func (s *History) AnyCollected(ctx context.Context, day store.DayID, needsArchive bool) (bool, error) {
	collected := Search{Statuses: []order.Status{order.Completed}, From: string(day.Date), To: string(day.Date)}
	listing, err := s.search(ctx, orderingports.OrderFilter{StoreID: day.StoreID}, collected, page.Request{Limit: 1})
	if listing.HistoryUnavailable && needsArchive {
		return false, fault.Unavailable("the order history", nil)
	}
	return len(listing.Items) > 0, err
}

// Matching returns the orders whose id, number, payment id or pickup code a person has typed.
func (s *History) Matching(ctx context.Context, typed string, request page.Request) (Listing[order.State], error) {
	var filter orderingports.OrderFilter
	var err error
	if id, notAnID := uuid.Parse(text.Normalize(typed)); notAnID == nil {
		filter.IDs = []uuid.UUID{id}
	} else if number, notANumber := order.ParseNumber(typed); notANumber == nil {
		filter.IDs, err = s.Orders.IDsOfNumber(ctx, number)
	} else if code, notACode := order.ParsePickupCode(typed); notACode == nil {
		filter.PickupCode = code
	} else if paymentID := order.PaymentIDOf(typed); order.IsPaymentID(paymentID) {
		filter.PaymentID = paymentID
	}
	if err != nil || len(filter.IDs) == 0 && filter.PickupCode == "" && filter.PaymentID == "" {
		return Listing[order.State]{}, err
	}
	return s.List(ctx, filter, request)
}
