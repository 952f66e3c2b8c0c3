package finance

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestARestoreLosesNoTransferAndSendsNoneAgain(t *testing.T) {
	for _, servesFirst := range h.Size([]bool{false}, []bool{false, true}) {
		t.Run(fmt.Sprint("serving before recover: ", servesFirst), func(t *testing.T) {
			m := openMarket(t, h.Isolated(t))
			shop := m.OpenShopOnMarketplace()
			cakes := shop.Sell(cake())
			order := m.sell(cakes, 3)
			m.AwaitQuiet()
			since, restore := m.Time(), m.BackUp("main-postgres", "payment-postgres")

			m.refund(order, cakes, 1, api.RefundCompleted)
			m.PassToMonday()
			paid := shop.AwaitStatements("sent")[0]
			m.runPayouts()
			shop.AwaitStatements("paid")
			restore("main-postgres", "payment-postgres")
			m.Start("main-backend")
			shop.AwaitStatements("pending") // Of all three units, since the refund is lost.
			if servesFirst {
				m.Start("payment-backend")
				m.Pass(5 * time.Minute)
				shop.AwaitStatements("paid")
			}
			done := m.Subcommand(devstack.PaymentBackend, "recover", "--since", since.Format(time.RFC3339))
			require.Zero(t, done.ExitCode, done)
			assert.Equal(t, !servesFirst, strings.Contains(done.Stdout, paid.ID), done.Stdout)
			shop.AwaitStatements("paid")
			m.Start("payment-backend")
			m.customer.AwaitRefund(order, api.RefundCompleted)

			m.PassToMonday()
			assert.Equal(t, amounts{Refunds: 10_000, Fee: -1000, CarriedIn: 9000}, amountsOf(shop.AwaitStatements("settled", "paid")[0]))
			assert.Equal(t, []int64{18_000}, m.transferred(shop))
			assert.Zero(t, m.earnings(shop))
		})
	}
}
