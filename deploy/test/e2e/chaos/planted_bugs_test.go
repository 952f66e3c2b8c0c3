//go:build planted

package chaos

const (
	mainCode    = "main-backend/internal/"
	paymentCode = "payment-backend/internal/"
	orderRow    = mainCode + "adapters/pgstore/orderingpg/order_row.go"
)

var bugs = []bug{
	// Stock.
	{
		name: "a sale adds its units to the offer", rules: []string{"oversold", "oversold_for_a_while", "stock_shown_wrongly"},
		file: mainCode + "domain/order/effects.go", right: "Sold: sold * line.Quantity}", wrong: "Sold: sold * line.Quantity, Quantity: max(0, sold) * line.Quantity}",
	},
	{
		name: "the last in line is served first", rules: []string{"turn_out_of_order", "turn_missing"},
		file: mainCode + "adapters/pgstore/orderingpg/waiting_lists.go", right: "ORDER BY serial LIMIT 1", wrong: "ORDER BY serial DESC LIMIT 1",
	},
	{
		name: "freed units are not reserved", rules: []string{"line_jumped"},
		file: mainCode + "adapters/pgstore/catalogpg/offers.go", right: "THEN least(free, o.wanted)", wrong: "THEN 0",
	},
	{
		name: "nobody is given a turn", rules: []string{"units_stuck"},
		file: mainCode + "app/ordering/turns.go", right: "err != nil || next.CustomerID == uuid.Nil {", wrong: "err != nil || next.Quantity < 2 {",
	},
	{
		name: "a hold never lapses", rules: []string{"hold_never_lapsed"},
		file: mainCode + "domain/order/deadline.go", right: "s.Status == Held && passed(s.HoldExpiresAt)", wrong: "s.Status == Held && passed(s.ClosesAt)",
	},
	{
		name: "a pickup code works twice", rules: []string{"collected_twice"},
		file: mainCode + "domain/order/pickup.go", right: "return ErrAlreadyPickedUp", wrong: "return nil",
	},
	{
		name: "a verified candle leaves refunds out", rules: []string{"candles_differ_from_trade"},
		file: mainCode + "adapters/pgstore/insightspg/verifier.go", right: "sum(units) FILTER (WHERE kind = 'refund')", wrong: "sum(units) FILTER (WHERE false)",
	},

	// An order's money.
	{
		name: "the discount is ignored", rules: []string{"order_differs_from_request"},
		file: mainCode + "domain/food/pricing.go", right: "Percent(100 - p.DiscountAt(now, pickupEndsAt))", wrong: "Percent(100)",
	},
	{
		name: "refund requests are lost until the night", rules: []string{"refund_missing"}, faults: 4, nights: 1,
		file: mainCode + "domain/order/refund.go", right: "o.pending.requestsRefund = true, true", wrong: "o.pending.requestsRefund = true, time.Until(now) > time.Hour",
	},
	{
		name: "the audit never hears from PortOne", rules: []string{"payment_unverified"},
		file: mainCode + "app/finance/store_check.go", right: "case book.Gateway == nil:", wrong: "default:",
	},
	{
		name: "a repeated request is carried out again", rules: []string{"order_nobody_placed"},
		file: mainCode + "app/idempotency.go", right: "if request.Key == \"\" {\n\t\treturn fill(ctx)", wrong: "if request.Key == \"\" || request.Key[0] == 'o' {\n\t\treturn fill(ctx)",
	},
	{
		name: "a lapsed order is deleted", rules: []string{"order_lost"},
		file: mainCode + "adapters/pgstore/orderingpg/orders.go", right: "	update, args := orderTable.Update(",
		wrong: "	if state.Status == order.Lapsed && state.Checkouts == 0 {\n return o.DB.Write(ctx, \"DELETE FROM orders WHERE id = $1\", state.ID)\n}\n	update, args := orderTable.Update(",
	},
	{
		name: "a second window has another payment id", rules: []string{"charge_without_order", "charge_differs_from_payment"},
		file: paymentCode + "adapters/httpapi/payment_request.go", right: "PaymentID:     p.ID,", wrong: "PaymentID: p.ID + \"X\"[:min(1, p.Cart.CheckoutNumber-1)],",
	},
	{
		name: "a cancelled order loses its total", rules: []string{"price_changed"},
		file: orderRow, right: "Total: s.Total, Fee", wrong: "Total: s.Total - map[order.Status]money.KRW{order.Cancelled: 10}[s.Status], Fee",
	},
	{
		name: "any amount pays for an order", rules: []string{"sale_without_charge"},
		file: mainCode + "domain/order/capture.go", right: "case charge.Mismatch || o.state.Charged != o.state.Total || charge.Currency != Currency:", wrong: "case charge.Currency != Currency:",
	},
	{
		name: "a cancellation refunds nothing", rules: []string{"refund_missing"},
		file: mainCode + "domain/order/cancel.go", right: "	o.refundRest(cause, now)\n", wrong: "",
	},
	{
		name: "every refund is of the whole balance", rules: []string{"refunded_too_much"},
		file: paymentCode + "domain/payment/sending.go", right: "Amount: p.state.Owed(), Balance", wrong: "Amount: balance, Balance",
	},
	{
		name: "an order forgets what has been refunded", rules: []string{"refund_shown_wrongly"},
		file: orderRow, right: "Refunded: s.Refund.Refunded,", wrong: "Refunded: s.Refund.Console,",
	},
	{
		name: "the settlement leaves refunds out", rules: []string{"settlement_differs"},
		file: mainCode + "domain/ledger/report.go", right: "return t.Gross - t.Refunded", wrong: "return t.Gross",
	},

	// A store's money.
	{
		name: "half of the fee is stored", rules: []string{"store_does_not_add_up", "statements_differ_from_trade"},
		file: orderRow, right: "Fee: s.Fee,", wrong: "Fee: s.Fee / 2,",
	},
	{
		name: "a balance leaves unpaid transfers out", rules: []string{"balance_differs_from_its_parts"},
		file: mainCode + "domain/statement/statement.go", right: "return b.Store + b.Transfers", wrong: "return b.Store",
	},
	{
		name: "a statement shows today's bill as carried in", rules: []string{"statement_does_not_add_up", "bill_carried_wrongly", "statement_changed"},
		file: mainCode + "adapters/pgstore/financepg/statements.go", right: "CarriedIn: r.CarriedIn,", wrong: "CarriedIn: r.CarriedOut,",
	},
	{
		name: "a transfer is dated a week late", rules: []string{"not_transferred_once", "transfer_without_statement"},
		file: mainCode + "app/finance/payouts.go", right: "SendTransfer(ctx, payout.Key,", wrong: "SendTransfer(ctx, statement.Key{StoreID: payout.StoreID, Week: payout.Week.Next()},",
	},
	{
		name: "a failed payout is shown as paid", rules: []string{"payout_shown_wrongly"},
		file: mainCode + "domain/statement/payout.go", right: "return StatusFailed", wrong: "return StatusPaid",
	},
	{
		name: "a month leaves refunds out", rules: []string{"months_differ_from_trade", "month_unexplained"},
		file: mainCode + "adapters/pgstore/financepg/months.go", right: "booked_at < ? GROUP BY", wrong: "booked_at < ? AND kind NOT IN ('refund', 'paid_back') GROUP BY",
	},
	{
		name: "a month never asks for the transfers", rules: []string{"month_incomplete", "month_differs_from_gateway"},
		file: mainCode + "app/finance/month_comparison.go", right: "run.compareTransfers(ctx, c.Month)", wrong: "fault.Unavailable(\"PortOne\", context.DeadlineExceeded)",
	},

	// After a restore.
	{
		name: "a restored sale costs more than its charge", rules: []string{"sale_without_charge"}, scenario: Restore,
		file: orderRow, right: "Total: s.Total, Fee", wrong: "Total: s.Total + map[order.Status]money.KRW{order.Completed: 10}[s.Status], Fee",
	},
	{
		name: "a restored sale has lost its whole balance", rules: []string{"refunded_too_much"}, scenario: Restore,
		file: paymentCode + "domain/payment/sending.go", right: "Amount: p.state.Owed(), Balance", wrong: "Amount: balance, Balance",
	},
	{
		name: "the recovery tells no order", rules: []string{"refund_shown_wrongly"}, scenario: Restore,
		file: paymentCode + "app/payments/recovery.go", right: "if err != nil || !state.Charged() {", wrong: "if err != nil || state.ID != \"\" {",
	},
	{
		name: "the audit names no unknown charge", rules: []string{"charge_forgotten"}, scenario: Restore,
		file: mainCode + "app/finance/store_check.go", right: "payment.Unclaimed(); waits {", wrong: "payment.Unclaimed(); waits && amount < 0 {",
	},
	{
		name: "a transfer's id ends with its process", rules: []string{"not_transferred_once"}, scenario: Restore,
		file: paymentCode + "domain/payout/transfer.go", right: "func (k Key) ID() string { return ",
		wrong: "var started = time.Now().Format(\"150405-\")\n\nfunc (k Key) ID() string { return started + ",
	},
}
