// Package finance keeps the journal, settles with the stores, reports on money and checks it. It only reads the sales ledger, which ordering writes.
// [Bookkeeper] books each change of an order, and every change to a store's account goes through [Updater].
//
// A store's owner may see its reports: [Reports.Days], [Reports.Settlement], [Reports.Chain], [Reports.Export].
//
// Its owner and an operator may see what it has earned: [Statements.Balance], [Statements.List], [Statements.Lines].
//
// An operator may:
//   - collect the stores' bills: [Bills.List], [Bills.RecordPayment], [Bills.ReversePayment]
//   - look after payouts: [Payouts.List], [Payouts.Refresh], [Payouts.PayByHand]
//   - read the journal, and close a month: [Months.Journal], [Months.Open]
//   - check the stock and money promises, and payment-backend may for its own operators: [Auditor.Run]
//   - look after the audit that runs each day: [DailyAudit.List], [DailyAudit.StartNow]
//
// payment-backend may:
//   - ask who is behind a store, and have them told of its bank account: [Payees.Business], [Payees.TellOfBankChange]
//   - report a transfer after a restore: [Payouts.Recover]
package finance

// App holds the use cases.
type App struct {
	Reports    *Reports
	Statements *Statements
	Bills      *Bills
	Payouts    *Payouts
	Payees     *Payees
	Months     *Months
	Importer   *Importer
	Auditor    *Auditor
	DailyAudit *DailyAudit
}
