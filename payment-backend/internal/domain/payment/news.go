package payment

import "time"

// News orders what main-backend is told, and keeps track of what it may have missed.
type News struct {
	// Sequence rises with each piece of news. Statuses are not totals, so the order needs it to tell old from new.
	Sequence int64
	// UnacknowledgedSince is set while there is news that the order is not waiting for, and so would not ask for again.
	UnacknowledgedSince time.Time
}

// AcknowledgeNews notes that main-backend has recorded the payment as it was at the sequence number.
func (p *Payment) AcknowledgeNews(sequence int64) {
	if sequence == p.state.News.Sequence {
		p.state.News.UnacknowledgedSince = time.Time{}
	}
}

// PostponeNews starts the wait for the next report again.
func (p *Payment) PostponeNews(now time.Time) {
	if !p.state.News.UnacknowledgedSince.IsZero() {
		p.state.News.UnacknowledgedSince = now
	}
}

func (p *Payment) announce(kind EventKind) {
	p.state.News.Sequence++
	p.record(kind)
}
