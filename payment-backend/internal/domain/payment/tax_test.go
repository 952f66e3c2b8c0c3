package payment

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/payment-backend/internal/domain/money"
)

// The basket has 5,000 won of exempt fruit and 6,000 of bread. The fruit was refunded first, and then half of the bread.
func TestARefundCarriesTheExemptShareOfWhatItPaysFor(t *testing.T) {
	for name, c := range map[string]struct {
		paid                   Totals
		balance, exemptBalance money.KRW
		want                   money.KRW
	}{
		"both at once":                          {Totals{}, 11_000, 5000, 5000},
		"the bread after the fruit":             {Totals{Refunded: 5000}, 6000, 0, 0},
		"the bread after a transfer by hand":    {Totals{SettledOutside: 5000}, 11_000, 5000, 0},
		"the rest of a transfer in part":        {Totals{SettledOutside: 2000}, 11_000, 5000, 3000},
		"when the console has taken the fruit":  {Totals{Refunded: 3000, Console: 3000}, 8000, 2000, 2000},
		"when the console has taken some bread": {Totals{Refunded: 4000, Console: 4000, SettledOutside: 5000}, 7000, 5000, 0},
	} {
		state := State{
			Charge: Charge{Amount: 11_000, AnnouncedAt: time.Unix(1, 0)},
			Refund: Refund{Total: 8000 + c.paid.Console, Totals: c.paid, Steps: []RefundStep{{5000, 5000}, {8000, 5000}}},
		}
		assert.Equal(t, c.want, state.exemptOfOwed(c.balance, c.exemptBalance), name)
	}
}
