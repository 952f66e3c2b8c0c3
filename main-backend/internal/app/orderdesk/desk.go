// Package orderdesk is the one way in which an order changes. It takes the locks in their order,
// applies the deadlines that have passed, and stores a change together with its stock, ledger rows, events and notices.
package orderdesk

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/stockkeeper"
	"lastcall/main-backend/internal/app/sweep"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// Desk changes orders for the use cases.
type Desk struct {
	Tx       ports.Transactor
	Clock    ports.Clock
	Rules    order.Rules
	Days     ports.Days
	Accounts ports.Accounts
	Orders   ports.Orders
	Offers   ports.Offers
	Ledger   ports.Ledger
	Outbox   ports.Outbox
	Notices  ports.Notices
	Ticks    ports.TickCollector
	Stock    *stockkeeper.Keeper
	History  *history.Service
}

// Decision changes a locked order, or refuses to.
type Decision func(ctx context.Context, o *order.Order, in order.Conditions) error

// Change makes a decision about an order in one transaction, and returns the order after it.
func (d *Desk) Change(ctx context.Context, ref order.Ref, decide Decision) (order.State, error) {
	var changed order.State
	err := d.Tx.InTx(ctx, func(ctx context.Context) error {
		trading, err := d.Days.Share(ctx, ref.Day)
		if err != nil {
			return err
		}
		customer, err := d.Accounts.Lock(ctx, ref.CustomerID)
		if err != nil {
			return err
		}
		in := d.situation(trading, customer)
		o, err := d.Orders.Lock(ctx, ref.ID)
		if err != nil {
			return err
		}
		o.CatchUp(in)
		if err := d.store(ctx, o, in, d.Orders.Save); err != nil {
			return err
		}
		if err := decide(ctx, o, in); err != nil {
			return err
		}
		err = d.store(ctx, o, in, d.Orders.Save)
		changed = o.State()
		return err
	})
	return changed, err
}

// ChangeFound is Change for an order that may have to be brought back from the history first.
func (d *Desk) ChangeFound(ctx context.Context, found history.Found, decide Decision) (order.State, error) {
	ref, err := d.History.BringBack(ctx, found)
	if err != nil {
		return order.State{}, err
	}
	return d.Change(ctx, ref, decide)
}

// ChangeAll makes the decision about each order that list returns, each in a transaction of its own.
func (d *Desk) ChangeAll(ctx context.Context, due ports.Backlog[order.Ref], decide Decision) error {
	return sweep.All(ctx, due, func(ref order.Ref) uuid.UUID { return ref.ID }, func(ctx context.Context, ref order.Ref) error {
		_, err := d.Change(ctx, ref, decide)
		return err
	})
}

// Create stores the order that place returns, on the store's latest business day.
func (d *Desk) Create(
	ctx context.Context, storeID, customerID uuid.UUID, login account.LoginID, place func(context.Context, order.Conditions) (*order.Order, error),
) (order.State, error) {
	var placed order.State
	err := d.Tx.InTx(ctx, func(ctx context.Context) error {
		trading, err := d.Days.ShareLatest(ctx, storeID)
		if err != nil {
			return err
		}
		customer, err := d.Accounts.LockSignedIn(ctx, customerID, login)
		if err != nil {
			return err
		}
		in := d.situation(trading, customer)
		o, err := place(ctx, in)
		if err != nil {
			return err
		}
		err = d.store(ctx, o, in, d.Orders.Add)
		placed = o.State()
		return err
	})
	return placed, err
}

// Supply returns what an order needs to take its units again, and locks the offers so that it stays true.
func (d *Desk) Supply(ctx context.Context, o *order.Order) (order.Availability, error) {
	if !o.NeedsAvailability() {
		return order.Availability{}, nil
	}
	state := o.State()
	others, err := d.Orders.Others(ctx, state.Ref)
	if err != nil {
		return order.Availability{}, err
	}
	offers, err := d.Offers.Lock(ctx, state.Day, state.ProductIDs())
	return order.Availability{Offers: offers, Others: others}, err
}

// situation reads the clock, so it comes after the customer's lock: waiting for a lock must not outlast a deadline unseen.
func (d *Desk) situation(trading store.StoreDay, customer account.State) order.Conditions {
	return order.Conditions{Now: d.Clock.Now(), StoreDay: trading, CustomerActive: customer.Active(), CustomerErased: customer.Anonymous, Rules: d.Rules}
}

func (d *Desk) store(ctx context.Context, o *order.Order, in order.Conditions, write func(context.Context, order.State) error) error {
	if in.CustomerErased { // Erasure has been through the order, and will not come again.
		o.DropNewNotes()
	}
	effects, changed := o.Flush()
	if !changed {
		return nil
	}
	state := o.State()
	if err := write(ctx, state); err != nil {
		return err
	}
	if err := d.book(ctx, state.Ref, effects, in); err != nil {
		return err
	}
	if effects.RequestsRefund {
		if err := d.Outbox.RefundRequested(ctx, state); err != nil {
			return err
		}
	}
	if err := d.tell(ctx, state, effects, in); err != nil {
		return err
	}
	if effects.StockEvent == "" {
		return nil
	}
	_, err := d.Stock.Apply(ctx, stock.Event{ // Last, because every order of a rush waits for these rows.
		Kind: effects.StockEvent, At: in.Now, Day: in.StoreDay.Day, Moves: effects.Moves,
		Hold: stock.Hold{OrderID: state.ID, OrderVersion: state.Version, ExpiresAt: state.HoldExpiresAt},
	})
	return err
}

func (d *Desk) tell(ctx context.Context, state order.State, effects order.Effects, in order.Conditions) error {
	notices := notice.ForOrder(state, effects, in.StoreDay.SellerID)
	if effects.StockEvent == stock.Sold {
		offers, err := d.Offers.Find(ctx, state.Day, state.ProductIDs())
		if err != nil {
			return err
		}
		notices = append(notices, notice.AllergensSincePlacing(state, offers, in.Now)...)
	}
	if len(notices) == 0 {
		return nil
	}
	return d.Notices.Queue(ctx, notices)
}
