package portone

import (
	"cmp"
	"time"
)

// Calls is how well the callers have heeded Retry-After since the sandbox started.
type Calls struct {
	RateLimited int `json:"rate_limited"`
	// TooEarly came while the wait that an earlier answer asked for was still running.
	TooEarly  int `json:"too_early"`
	notBefore time.Time
}

// CallsOfStore counts every call with the store's secret, so a wait that one payment was given binds all.
func (g *Gateway) CallsOfStore(storeID string) (Calls, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.callsOfStore[storeID], g.checkScope(storeID)
}

// CallsOfPayment counts only the calls that name the payment.
func (g *Gateway) CallsOfPayment(paymentID string) Calls {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.callsOfPayment[paymentID]
}

// pace counts the call, and returns the wait that its answer asks for, if any.
func (g *Gateway) pace(c call, faults Faults) (retryAfter time.Duration) {
	if faults.RateLimited && !faults.Down {
		retryAfter = time.Duration(cmp.Or(faults.RetryAfterSeconds, 1)) * time.Second
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.callsOfStore.count(c.storeID, retryAfter)
	g.callsOfPayment.count(c.paymentID, retryAfter)
	return retryAfter
}

type callCounts map[string]Calls

func (counts callCounts) count(id string, retryAfter time.Duration) {
	calls := counts[id]
	if time.Now().Before(calls.notBefore) {
		calls.TooEarly++
	}
	if retryAfter > 0 {
		calls.RateLimited++
		calls.notBefore = time.Now().Add(retryAfter)
	}
	if id != "" && calls.RateLimited > 0 {
		counts[id] = calls
	}
}
