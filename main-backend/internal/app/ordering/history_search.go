package ordering

import (
	"context"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/order"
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
		if filter.Placed, err = s.Orders.PlacedWithin(ctx, filter.StoreID, filter.From, filter.To); err != nil || filter.Placed.End.IsZero() {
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
