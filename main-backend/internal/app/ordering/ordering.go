// Package ordering is the life of an order: placing, paying, collecting and refunding it, its deadlines, its history, and the sales ledger.
// Every change to an order goes through [Updater].
//
// A customer may buy: [Purchases.Place], [Purchases.CheckOut], [Purchases.Cancel], [Purchases.Get], [Purchases.PickupCode], [Purchases.List].
// They may also wait for what has sold out: [Waiting.Join], [Waiting.Leave], [Waiting.List].
//
// A store's owner and staff may, as their role allows:
//   - see its orders: [Fulfilment.Dashboard], [Fulfilment.Get], [Fulfilment.List]
//   - see those of all their stores: [Chain.Orders], [Chain.Dashboard]
//   - handle them: [Fulfilment.Accept], [Fulfilment.Redeem], [Fulfilment.Cancel], [Fulfilment.Refund]
//
// An operator may:
//   - find and refund any order: [Support.Find], [Support.List], [Support.Refund]
//   - finish refunds that have failed: [Refunds.List], [Refunds.Retry], [Refunds.TakeOver], [Refunds.Settle], [Refunds.CloseOverpayment]
//   - say who has paid one by hand: [Refunds.Payers], [Refunds.SetPaidByStore]
//   - decide on a charge that no order knows: [Recovery.DecideCharge]
//
// payment-backend may:
//   - report on payments by a call: [Payments.Capture], [Payments.Report], [Payments.Lapse]
//   - report on them by an event: [Payments.PrepareCapture], [Payments.PrepareEvent], [Payments.OnCaptured], [Payments.OnReport]
//   - repair orders after a restore: [Recovery.ChangedSince], [Recovery.Order], [Recovery.ReportCharge], [Payments.Recover]
package ordering

// App holds the use cases.
type App struct {
	Purchases  *Purchases
	Waiting    *Waiting
	Turns      *Turns
	Fulfilment *Fulfilment
	Chain      *Chain
	Support    *Support
	Payments   *Payments
	Refunds    *Refunds
	Recovery   *Recovery
	Deadlines  *Deadlines
	Incidents  *Incidents
	Archiver   *Archiver
}
