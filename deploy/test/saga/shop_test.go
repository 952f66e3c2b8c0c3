package saga

import (
	"context"
	"errors"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	orders "lastcall/main-backend/sagatest"
	payments "lastcall/payment-backend/sagatest"
	"lastcall/platform/fault"
)

const day, week = 24 * time.Hour, 7 * 24 * time.Hour

// firstMonday is when the first week begins in Seoul.
var firstMonday = orders.Noon.Add(-12 * time.Hour)

// shop is one store at both services, with its orders and PortOne's partner service.
type shop struct {
	// deleted has the transfers that were deleted in the console, also while their reply was on its way.
	deleted []string

	dealings
	t        *rapid.T
	clock    clock
	books    *orders.Store
	payee    *payments.Store
	partners *payments.Partners
	orders   []*system

	// hop runs at each step of a payout's way, and can lose it. commit does the same where nothing else can happen meanwhile.
	hop, commit func() error
	inJob       bool
	checked     progress
}

func goesThrough() error { return nil }

func newShop(t *rapid.T) *shop {
	s := &shop{t: t, hop: goesThrough, commit: goesThrough, dealings: newDealings()}
	s.payee = payments.OpenStore(&s.clock)
	s.partners = s.payee.Partners
	s.partners.Hop, s.partners.OnTransfer = func() error { return s.hop() }, s.checkTransfer
	s.books = orders.OpenStore(orders.StoreSetup{ID: payments.StoreID, Clock: &s.clock, Transfers: payoutLink{s}, BeforeCommit: func() error { return s.commit() }})
	s.setCommission()
	if rapid.IntRange(0, 3).Draw(t, "has a payout account") < 3 {
		s.savePayoutAccount()
		if rapid.IntRange(0, 3).Draw(t, "begins on the marketplace's account") < 3 {
			s.changeAccount()
		}
	}
	return s
}

// accepted reports whether a use case went through. It may refuse, or miss a dependency, but not break.
func (s *shop) accepted(err error) bool {
	if fault.KindOf(err) == fault.KindInternal {
		require.NoError(s.t, err)
	}
	return err == nil
}

// pass is the one way in which business time jumps. It notes what each week that ends must have in its statement.
func (s *shop) pass(d time.Duration) {
	// The clock's ticks must not carry it over a midnight unnoticed.
	if left := day - (s.clock.Now().Sub(firstMonday)+d)%day; left < 10*time.Minute {
		d += left
	}
	s.clock.skipped += d
	for now := s.clock.Now(); !endOfWeek(len(s.stated)).After(now); {
		s.stated = append(s.stated, s.dueBy(endOfWeek(len(s.stated))))
	}
}

func endOfWeek(number int) time.Time { return firstMonday.Add(time.Duration(number+1) * week) }

// payoutLink is main-backend's way to payment-backend for payouts.
type payoutLink struct{ *shop }

var errLost = fault.Unavailable("the other side", errors.New("no answer"))

func across[T any](l payoutLink, call func() (T, error)) (none T, _ error) {
	if err := l.hop(); err != nil {
		return none, err
	}
	answer, err := call()
	if err := l.hop(); err != nil {
		return none, err
	}
	return answer, err
}

func (l payoutLink) CheckPayee(ctx context.Context) (string, error) {
	return across(l, func() (string, error) { return l.payee.CheckPayee(ctx) })
}

func (l payoutLink) SendTransfer(ctx context.Context, date string, amount int64) (sent []byte, obstacle string, err error) {
	sent, err = across(l, func() (body []byte, err error) {
		body, obstacle, err = l.payee.SendTransfer(ctx, date, amount)
		return body, err
	})
	return sent, obstacle, err
}

func (l payoutLink) FindTransfer(ctx context.Context, date string) ([]byte, error) {
	return across(l, func() ([]byte, error) { return l.payee.FindTransfer(ctx, date) })
}

func (l payoutLink) ListTransfers(ctx context.Context, dates []string) ([]byte, error) {
	return across(l, func() ([]byte, error) { return l.payee.ListTransfers(ctx, dates) })
}
