package harness

import (
	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/test/e2e/payback"
)

// PeopleUsePages is set by a package whose tests act in a browser, where the harness cannot see their requests.
// It then takes the order's word for which units were refunded and what was settled by hand, and those tests check that.
var PeopleUsePages bool

func (w *World) storyOnPages(t *assert.CollectT, order api.Order) (story payback.Story) {
	type record struct {
		Lines []struct {
			UnitPrice     int64 `json:"unit_price"`
			RefundedUnits int64 `json:"refunded_units"`
		}
		Refund struct {
			SettledOutside int64 `json:"settled_outside"`
		}
	}
	recorded := Must(api.Get[record](w.ctx, w.Operator, w.MainURL+"/api/ops/orders/"+order.ID))(t)
	for _, line := range recorded.Lines {
		story.RefundUnits(line.UnitPrice * line.RefundedUnits)
	}
	seen := w.witness.storyOf(order.PaymentID)
	story.RefundInConsole(seen.InConsole(), 0)
	story.Settle(recorded.Refund.SettledOutside)
	return story
}
