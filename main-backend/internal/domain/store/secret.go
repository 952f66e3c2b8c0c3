package store

import "time"

// SecretStatus is what payment-backend last reported of the store's PortOne secret.
type SecretStatus struct {
	// Rejected stops new orders, since nobody could pay for them.
	Rejected bool
	// ChangedAt is on payment-backend's clock.
	ChangedAt time.Time
}

// NoteSecret takes a report unless a later one has come, and says whether the secret is newly rejected.
func (s *Store) NoteSecret(report SecretStatus) (newlyRejected bool) {
	if report.ChangedAt.Before(s.state.Secret.ChangedAt) {
		return false
	}
	newlyRejected = report.Rejected && !s.state.Secret.Rejected
	s.state.Secret = report
	return newlyRejected
}

// NextTakesOrdersAt is zero while the secret is rejected, since opening would not help.
func (s State) NextTakesOrdersAt() time.Time {
	if s.Secret.Rejected {
		return time.Time{}
	}
	return s.NextOpensAt
}
