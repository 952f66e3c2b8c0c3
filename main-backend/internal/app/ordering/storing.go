package ordering

import (
	"context"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/ports/orderingports"
)

type writeOrder func(context.Context, order.State) error

// store writes an order's changes with all that follows from them, in as few round trips as their dependencies allow.
func (u *Updater) store(ctx context.Context, o *order.Order, in order.Conditions, write writeOrder) error {
	if in.CustomerErased { // Erasure has cleaned this order, and will not do so again.
		o.DropPersonalData()
	}
	effects, changed := o.Flush()
	if !changed {
		return nil
	}
	change := orderingports.OrderChange{Order: o.State(), Effects: effects, Conditions: in}
	if err := write(ctx, change.Order); err != nil {
		return err
	}
	if err := u.complete(ctx, &change); err != nil {
		return err
	}
	for _, subscriber := range u.Subscribers {
		if err := subscriber.OrderChanged(ctx, change); err != nil {
			return err
		}
	}
	if effects.StockEvent == "" {
		return nil
	}
	// This comes last, because every order of a rush waits for these rows.
	_, err := u.Inventory.Apply(ctx, stock.Event{Kind: effects.StockEvent, At: in.Now, Day: in.StoreDay.Day, Moves: effects.Moves})
	return err
}

// complete books the change, and adds what its subscribers need from the database.
func (u *Updater) complete(ctx context.Context, change *orderingports.OrderChange) error {
	book := func(ctx context.Context) (err error) {
		change.Effects.Ledger, err = u.book(ctx, change.Order.Ref, change.Effects, change.Conditions)
		return err
	}
	if change.Effects.StockEvent != stock.Sold {
		return book(ctx)
	}
	return u.Tx.Together(ctx, book, func(ctx context.Context) (err error) {
		change.Offers, err = u.Inventory.Offers.Find(ctx, change.Order.Day, change.Order.ProductIDs())
		return err
	})
}
