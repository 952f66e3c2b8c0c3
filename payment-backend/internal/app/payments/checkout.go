package payments

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/window"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

// probeDeadline keeps a slow PortOne from holding up a checkout, which can do without its answer.
const probeDeadline = 2 * time.Second

// The refusals of a checkout, beside those of main-backend.
var (
	ErrStoreUnavailable = fault.Conflict("store_payment_unavailable", "this store cannot take payments at the moment")
	ErrAlreadyPaid      = fault.Conflict("invalid_order_state", "this order has already been paid for")
)

var errPinnedElsewhere = errors.New("another checkout has pinned the payment to another account")

// RedirectOrigins are where PortOne may send a browser after payment.
type RedirectOrigins []string

// Checkout opens an order's cart, prepares PortOne's payment window, and tells what came of it.
type Checkout struct {
	Tx        ports.Transactor
	Updater   *Updater
	Lookup    *merchants.Lookup
	Capture   *Capture
	Listings  *Reconciliation
	Payments  ports.Payments
	Merchants ports.Merchants
	Orders    ports.Orders
	Clock     ports.Clock
	Origins   RedirectOrigins
	Log       *slog.Logger
}

// Window is all that PortOne's window needs.
type Window struct {
	Payment       payment.State
	ChannelKey    string
	WebhookHolder uuid.UUID
	Request       window.Request
}

// Begin asks main-backend first, so that nobody but the order's customer learns anything.
func (s *Checkout) Begin(ctx context.Context, customerID, orderID uuid.UUID, preferences window.Preferences) (Window, error) {
	preferences, err := preferences.Clean(s.Origins)
	if err != nil {
		return Window{}, err
	}
	hold, err := s.Orders.Checkout(ctx, orderID, customerID)
	if err != nil {
		return Window{}, err
	}
	opened, err := s.open(ctx, hold, customerID, preferences)
	if errors.Is(err, errPinnedElsewhere) {
		opened, err = s.open(ctx, hold, customerID, preferences)
	}
	// The customer can correct bad input at once, so that costs no hold.
	if err != nil && !errors.Is(err, ErrAlreadyPaid) && fault.KindOf(err) != fault.KindInvalid {
		if err := s.Orders.Lapse(context.WithoutCancel(ctx), orderID, hold.CheckoutNumber, ports.CheckoutFailed, 0); err != nil {
			s.Log.WarnContext(ctx, "the hold of a failed checkout is left to run out", "order_id", orderID, "error", err)
		}
	}
	return opened, err
}

func (s *Checkout) open(ctx context.Context, hold payment.Hold, customerID uuid.UUID, preferences window.Preferences) (Window, error) {
	account, err := s.accountFor(ctx, hold.StoreID, hold.PaymentID)
	if err != nil {
		return Window{}, unavailableIfMissing(err)
	}
	seen, err := s.probe(ctx, account, hold.PaymentID)
	if err != nil {
		return Window{}, err
	}
	if err := s.Listings.NoteCheckout(ctx, account); err != nil {
		return Window{}, err
	}
	state, err := s.openCart(ctx, payment.New(hold, customerID, account.Ref, seen.ChangedAt).State())
	if err != nil {
		return Window{}, err
	}
	if state.Charged() || seen.Status == payment.GatewayCharged {
		if _, err := s.Capture.Sync(ctx, state); err != nil {
			s.Log.WarnContext(ctx, "a charge found at checkout is left to the sweeper", "payment_id", state.ID, "error", err)
		}
		return Window{}, ErrAlreadyPaid
	}
	// This comes last, so that the cart lasts as long as the hold, which an earlier window may still pay for.
	request, err := window.Fit(preferences, account.Provider, hold.Amount)
	return Window{Payment: state, ChannelKey: account.ChannelKey, WebhookHolder: account.WebhookHolder(), Request: request}, err
}

// accountFor returns the account that the payment is pinned to, or will be.
func (s *Checkout) accountFor(ctx context.Context, storeID uuid.UUID, paymentID string) (merchant.Account, error) {
	var earlier payment.State
	var forSales merchant.Account
	var noAccount error
	err := s.Tx.Together(ctx, func(ctx context.Context) (err error) {
		earlier, err = s.Payments.Get(ctx, paymentID)
		return err
	}, func(ctx context.Context) error {
		forSales, noAccount = s.Merchants.ForSales(ctx, storeID)
		return nil
	})
	if fault.KindOf(err) == fault.KindNotFound || err == nil && earlier.StoreID != storeID {
		return forSales, noAccount
	}
	if err != nil {
		return merchant.Account{}, err
	}
	return s.Merchants.Get(ctx, earlier.Merchant)
}

// probe tries the secret, and learns when the last attempt was made. Without an answer, all attempts up to now count as earlier.
func (s *Checkout) probe(ctx context.Context, account merchant.Account, paymentID string) (payment.Snapshot, error) {
	ctx, cancel := context.WithTimeout(ctx, probeDeadline)
	defer cancel()
	seen, err := s.Lookup.Fetch(ctx, account, paymentID)
	switch {
	case err == nil:
		return seen, nil
	case account.Rejected || errors.Is(err, merchant.ErrRejected):
		return seen, ErrStoreUnavailable
	}
	return payment.Snapshot{ChangedAt: s.Clock.Real()}, nil
}

// openCart holds the account, so that it cannot be erased under a cart that is just opening.
func (s *Checkout) openCart(ctx context.Context, fresh payment.State) (state payment.State, err error) {
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		return s.Tx.Together(ctx, func(ctx context.Context) error {
			_, err := s.Merchants.LockShared(ctx, fresh.Merchant)
			return unavailableIfMissing(err)
		}, func(ctx context.Context) (err error) {
			state, err = s.addOrReopen(ctx, fresh)
			return err
		})
	})
	return state, err
}

func (s *Checkout) addOrReopen(ctx context.Context, fresh payment.State) (payment.State, error) {
	if err := s.Payments.Add(ctx, fresh); err != nil {
		return payment.State{}, err
	}
	return s.Updater.Update(ctx, fresh.ID, func(p *payment.Payment) error {
		if p.State().Merchant != fresh.Merchant {
			return errPinnedElsewhere
		}
		p.OpenCart(fresh.Cart.Terms, fresh.Cart.DeclinesAfter)
		return nil
	})
}

func unavailableIfMissing(err error) error {
	if fault.KindOf(err) == fault.KindNotFound {
		return ErrStoreUnavailable
	}
	return err
}
