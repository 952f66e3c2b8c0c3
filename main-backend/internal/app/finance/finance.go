// Package finance reports on money and checks it. It only reads the sales ledger, which ordering writes.
//
// A store's owner may see its reports: [Reports.Days], [Reports.Settlement], [Reports.Export].
//
// An operator may:
//   - check the stock and money promises, and payment-backend may for its own operators: [Auditor.Run]
//   - look after the audit that runs each day: [DailyAudit.List], [DailyAudit.StartNow]
package finance

// App holds the use cases.
type App struct {
	Reports    *Reports
	Auditor    *Auditor
	DailyAudit *DailyAudit
}
