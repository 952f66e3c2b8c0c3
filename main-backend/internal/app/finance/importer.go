package finance

import (
	"context"

	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/main-backend/internal/ports/orderingports"
)

const importedAtOnce = 200

// Importer gives the payments from before the journal their entries.
type Importer struct {
	Tx       ports.Transactor
	Progress financeports.JournalImport
	Journal  financeports.Journal
	Orders   orderingports.Orders
	Archive  orderingports.Archive
}

// Continue reads PostgreSQL before MongoDB, and so misses no order that moves meanwhile.
func (s *Importer) Continue(ctx context.Context) error {
	for {
		progress, anyLeft, err := s.Progress.Progress(ctx)
		if err != nil || !anyLeft {
			return err
		}
		if err := s.step(ctx, progress); err != nil {
			return err
		}
	}
}

func (s *Importer) step(ctx context.Context, progress financeports.ImportProgress) error {
	next, list := s.Progress.LiveOrders, s.Orders.List
	if progress.Archived {
		next, list = s.Archive.IDsAfter, s.Archive.List
	}
	ids, err := next(ctx, progress.After, importedAtOnce)
	switch {
	case err != nil:
		return err
	case len(ids) == 0 && progress.Archived:
		return s.Progress.Finish(ctx)
	case len(ids) == 0:
		return s.Progress.Advance(ctx, financeports.ImportProgress{Archived: true})
	}
	orders, err := list(ctx, orderingports.OrderFilter{IDs: ids}, nil, len(ids))
	if err != nil {
		return err
	}
	if err := s.Tx.InTx(ctx, func(ctx context.Context) error { return s.book(ctx, orders) }); err != nil {
		return err
	}
	progress.After = ids[len(ids)-1]
	return s.Progress.Advance(ctx, progress)
}

func (s *Importer) book(ctx context.Context, orders []order.State) error {
	paymentIDs := make([]string, len(orders))
	for i, o := range orders {
		paymentIDs[i] = o.PaymentID
	}
	booked, err := s.Journal.Lock(ctx, paymentIDs...)
	if err != nil {
		return err
	}
	var entries []journal.Entry
	for _, o := range orders {
		payment := journal.OpenPayment(booked[o.PaymentID])
		payment.Import(o)
		entries = append(entries, payment.NewEntries()...)
	}
	return s.Journal.Append(ctx, entries)
}
