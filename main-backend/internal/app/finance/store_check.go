package finance

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
)

const namedAtOnce = 100

// storeCheck is the audit of one store.
type storeCheck struct {
	*Auditor
	storeID uuid.UUID
	period  audit.Period

	seen     map[string]bool
	report   audit.Report
	obstacle audit.Obstacle
}

func (c *storeCheck) run(ctx context.Context) error {
	offers, err := c.Records.Offers(ctx, c.storeID, c.period)
	if err != nil {
		return err
	}
	for _, offer := range offers {
		c.report.Violations = append(c.report.Violations, offer.Check()...)
	}
	c.report.Checked += len(offers)
	if err := c.checkListed(ctx); err != nil {
		return err
	}
	if err := c.checkUnlisted(ctx); err != nil {
		return err
	}
	return c.checkAccount(ctx)
}

func (c *storeCheck) checkListed(ctx context.Context) error {
	mark, err := c.Installation.PaymentMark(ctx)
	for cursor := ""; err == nil; {
		page, err := c.Books.Listed(ctx, c.storeID, c.period, mark, cursor)
		if err != nil {
			return err
		}
		c.meet(page.Obstacle)
		// A listing that several stores share has the others' payments too. Their own checks have those that the records know all about.
		page.Books = slices.DeleteFunc(page.Books, func(b audit.Book) bool {
			return (c.storeID == audit.Marketplace || b.StoreID != c.storeID) && b.Charged == b.Gateway.Charged && b.Refunded == b.Gateway.Refunded
		})
		if err := c.check(ctx, page.Books); err != nil || page.NextCursor == "" {
			return err
		}
		cursor = page.NextCursor
	}
	return err
}

// checkUnlisted asks about what changed in either service and not at PortOne. A checkout without money agrees with a whole listing that lacks it.
func (c *storeCheck) checkUnlisted(ctx context.Context) error {
	recorded, withoutMoney, err := c.Books.Changed(ctx, c.storeID, c.period)
	if err != nil {
		return err
	}
	if c.obstacle != "" {
		recorded = append(recorded, withoutMoney...)
	}
	ordered, err := c.Records.Changed(ctx, c.storeID, c.period)
	if err != nil {
		return err
	}
	unlisted := slices.DeleteFunc(slices.Concat(recorded, ordered), func(id string) bool { return c.seen[id] })
	slices.Sort(unlisted)
	for ids := range slices.Chunk(slices.Compact(unlisted), namedAtOnce) {
		page, err := c.Books.Named(ctx, c.storeID, ids)
		if err != nil {
			return err
		}
		c.meet(page.Obstacle)
		if err := c.check(ctx, page.Books); err != nil {
			return err
		}
	}
	return nil
}

func (c *storeCheck) meet(obstacle audit.Obstacle) {
	if obstacle != "" && c.obstacle != audit.GatewayUnavailable {
		c.obstacle = obstacle
	}
}

func (c *storeCheck) check(ctx context.Context, books []audit.Book) error {
	books = slices.DeleteFunc(books, func(book audit.Book) bool { return c.seen[book.PaymentID] })
	payments, err := c.withSales(ctx, books)
	if err != nil {
		return err
	}
	var suspects []audit.Payment
	for _, payment := range payments {
		c.seen[payment.ID] = true
		if len(payment.Check(time.Duration(c.Grace))) > 0 {
			suspects = append(suspects, payment)
		} else {
			c.note(ctx, payment, nil)
		}
	}
	for some := range slices.Chunk(suspects, namedAtOnce) {
		if err := c.confirm(ctx, some); err != nil {
			return err
		}
	}
	return nil
}

// withSales asks the history only about the payments that have money and no live order.
func (c *storeCheck) withSales(ctx context.Context, books []audit.Book) ([]audit.Payment, error) {
	if len(books) == 0 {
		return nil, nil
	}
	ids, payments, byID := make([]string, len(books)), make([]audit.Payment, len(books)), map[string]*audit.Payment{}
	for i, book := range books {
		ids[i], payments[i], byID[book.PaymentID] = book.PaymentID, audit.Payment{ID: book.PaymentID, Book: book}, &payments[i]
	}
	sales, err := c.Records.Sales(ctx, ids)
	for _, sale := range sales {
		byID[sale.PaymentID].Sale = sale
	}
	missing := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !byID[id].MayBeArchived() })
	if err != nil || len(missing) == 0 {
		return payments, err
	}
	archived, err := c.Archive.ByPaymentIDs(ctx, missing)
	for _, state := range archived {
		byID[state.PaymentID].Sale = byID[state.PaymentID].Sale.WithOrder(state)
	}
	return payments, err
}

// confirm drops a difference that only came from a payment changing during the audit. What is read later may look ahead of what was read before it,
// so the books are read again, after the sale and before PortOne. A violation counts only if both readings show it.
func (c *storeCheck) confirm(ctx context.Context, suspects []audit.Payment) error {
	ids, first := make([]string, len(suspects)), map[string]audit.Payment{}
	for i, suspect := range suspects {
		ids[i], first[suspect.ID] = suspect.ID, suspect
	}
	page, err := c.Books.Named(ctx, c.storeID, ids)
	c.meet(page.Obstacle)
	for _, book := range page.Books {
		again, suspected := first[book.PaymentID], first[book.PaymentID].Check(time.Duration(c.Grace))
		again.Book = book
		c.note(ctx, again, slices.DeleteFunc(again.Check(time.Duration(c.Grace)), func(found audit.Violation) bool {
			return !slices.ContainsFunc(suspected, func(v audit.Violation) bool { return v.Rule == found.Rule })
		}))
	}
	return err
}

func (c *storeCheck) note(ctx context.Context, payment audit.Payment, violations []audit.Violation) {
	c.report.Checked++
	c.report.Violations = append(c.report.Violations, violations...)
	switch book := payment.Book; {
	case book.Erased:
		c.report.Erased++
	case book.Gateway == nil:
		c.report.Unverified = append(c.report.Unverified, payment.ID)
	}
	if amount, waits := payment.Unclaimed(); waits {
		c.report.UnknownCharges = append(c.report.UnknownCharges, audit.UnknownCharge{PaymentID: payment.ID, StoreID: payment.Book.StoreID, Amount: amount})
	}
	if excess := payment.Overpaid(); excess > 0 {
		c.Alerts.Overpaid(ctx, payment.ID, excess)
	}
}
