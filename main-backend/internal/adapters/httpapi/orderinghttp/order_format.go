package orderinghttp

import (
	"encoding/json"

	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/order"
)

// OrderFormat implements privacyports.OrderFormat.
type OrderFormat struct{}

func (OrderFormat) Encode(state order.State) (json.RawMessage, error) {
	return json.Marshal(presentOrderFacts(ordering.View{State: state}))
}
