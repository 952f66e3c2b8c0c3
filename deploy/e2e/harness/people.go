package harness

import (
	"slices"

	"lastcall/deploy/devstack/api"
)

// CustomerAs signs in a customer whom the test has described.
func (w *World) CustomerAs(person api.Person) *Customer {
	w.t.Helper()
	return &Customer{Client: w.As(Must(w.SignIn(w.ctx, person))(w.t).Access), w: w}
}

// Forget leaves a shop's books to the test and the audit, because its seller has withdrawn and can list no orders.
func (w *World) Forget(shop *Shop) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.shops = slices.DeleteFunc(w.shops, func(s *Shop) bool { return s == shop })
}
