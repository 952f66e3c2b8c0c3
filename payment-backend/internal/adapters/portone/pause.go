package portone

import (
	"net/http"
	"strconv"
	"sync"
	"time"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

// longestPause keeps one wrong header from stopping a store for days.
const longestPause = time.Hour

// pauses remembers until when PortOne has asked each of its stores not to call.
type pauses struct {
	mu    sync.Mutex
	until map[string]time.Time
}

// note reads Retry-After, which is a number of seconds or a date.
func (p *pauses) note(account merchant.Account, header http.Header) {
	var wait time.Duration
	if seconds, err := strconv.ParseUint(header.Get("Retry-After"), 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		wait = time.Until(date)
	}
	if wait > 0 {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.until[account.PortOneStoreID] = time.Now().Add(min(wait, longestPause))
	}
}

// check returns an error while the account has to wait.
func (p *pauses) check(account merchant.Account) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	wait := time.Until(p.until[account.PortOneStoreID])
	if wait <= 0 {
		delete(p.until, account.PortOneStoreID)
		return nil
	}
	refusal := fault.Unavailable(name, &ports.ThrottledError{Wait: wait})
	refusal.RetryAfter = wait
	return refusal
}
