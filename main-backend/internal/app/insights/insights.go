// Package insights shows sellers how their products sell. [Recorder] turns sales, views and refused orders into ticks,
// consumers count the ticks, and the verifier corrects the counts from the sales ledger.
//
// A store's owner may see its charts: [Charts.Candles], [Charts.Demand], [Charts.Outlook], [LiveCharts.Open].
//
// An operator may:
//   - watch the streams: [Operations.Status], [Operations.SetBaseline]
//   - deal with bad ticks: [Operations.ListFailures], [Operations.RetryFailure], [Operations.DismissFailure]
//   - have candles recomputed: [Verification.Rebuild]
package insights

// App holds the use cases.
type App struct {
	Charts       *Charts
	LiveCharts   *LiveCharts
	Operations   *Operations
	Verification *Verification
}
