// Package auditing checks the stock and money promises across both services and PortOne, while they run.
package auditing

import (
	"context"
	"maps"
	"slices"
	"time"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

const daysPerBatch = 200

// Grace is how long news of a payment may be on its way before that counts as a violation.
type Grace time.Duration

// Service holds the use case.
type Service struct {
	Records  ports.AuditRecords
	History  ports.History
	Payments ports.PaymentBackend
	Alerts   ports.OperatorAlerts
	Grace    Grace
}

// Run checks every offer and every payment.
func (s *Service) Run(ctx context.Context) (audit.Report, error) {
	var report audit.Report
	if err := s.checkStock(ctx, &report); err != nil {
		return audit.Report{}, err
	}
	err := s.checkMoney(ctx, &report)
	return report, err
}

func (s *Service) checkStock(ctx context.Context, report *audit.Report) error {
	for after := (store.DayID{}); ; {
		days, err := s.Records.Days(ctx, after, daysPerBatch)
		if err != nil || len(days) == 0 {
			return err
		}
		offers, err := s.Records.Offers(ctx, days)
		if err != nil {
			return err
		}
		for _, offer := range offers {
			report.Violations = append(report.Violations, offer.Check()...)
		}
		report.Checked += len(offers)
		after = days[len(days)-1]
	}
}

func (s *Service) checkMoney(ctx context.Context, report *audit.Report) error {
	for after := ""; ; {
		books, more, err := s.Payments.Books(ctx, after)
		if err != nil {
			return err
		}
		through := ""
		if more {
			through = books[len(books)-1].PaymentID
		}
		sales, err := s.sales(ctx, books, after, through)
		if err != nil {
			return err
		}
		payments := pair(sales, books)
		violations, err := s.confirm(ctx, s.check(payments), sales, after, through)
		if err != nil {
			return err
		}
		report.Violations = append(report.Violations, violations...)
		report.Checked += len(payments)
		s.note(ctx, payments, report)
		if !more {
			return nil
		}
		after = through
	}
}

func (s *Service) note(ctx context.Context, payments []audit.Payment, report *audit.Report) {
	for _, payment := range payments {
		switch book := payment.Book; {
		case book.Erased:
			report.Erased++
		case book.PaymentID != "" && book.Gateway == nil:
			report.Unverified = append(report.Unverified, payment.ID)
		}
		if excess := payment.Overpaid(); excess > 0 {
			s.Alerts.Overpaid(ctx, payment.ID, excess)
		}
	}
}

// sales asks the history only about the payments that have money and no live order.
func (s *Service) sales(ctx context.Context, books []audit.Book, after, through string) ([]audit.Sale, error) {
	sales, err := s.Records.Sales(ctx, after, through)
	if err != nil {
		return nil, err
	}
	missing := map[string]audit.Sale{}
	for _, payment := range pair(sales, books) {
		if payment.Sale.Status == "" && (payment.Book.Charged > 0 || payment.Sale.LedgerSold > 0) {
			missing[payment.ID] = payment.Sale
		}
	}
	if len(missing) == 0 {
		return sales, nil
	}
	archived, err := s.History.ByPaymentIDs(ctx, slices.Collect(maps.Keys(missing)))
	for _, state := range archived {
		sales = append(sales, missing[state.PaymentID].WithOrder(state)) // Of two sales for a payment, pair keeps the later.
	}
	return sales, err
}

// confirm drops the suspects that were only payments on the move. The sales were read after the books, so they may
// look ahead of them; against books that are read after the sales they cannot. What shows both ways is real.
func (s *Service) confirm(ctx context.Context, suspects []audit.Violation, sales []audit.Sale, after, through string) ([]audit.Violation, error) {
	if len(suspects) == 0 {
		return nil, nil
	}
	var books []audit.Book
	for more := true; more && (through == "" || after < through); {
		next, hasMore, err := s.Payments.Books(ctx, after)
		if err != nil {
			return nil, err
		}
		if books, more = append(books, next...), hasMore; more {
			after = next[len(next)-1].PaymentID
		}
	}
	again := s.check(pair(sales, books))
	return slices.DeleteFunc(suspects, func(suspect audit.Violation) bool {
		return !slices.ContainsFunc(again, func(v audit.Violation) bool { return v.Rule == suspect.Rule && v.Subject == suspect.Subject })
	}), nil
}

func (s *Service) check(payments []audit.Payment) []audit.Violation {
	var violations []audit.Violation
	for _, payment := range payments {
		violations = append(violations, payment.Check(time.Duration(s.Grace))...)
	}
	return violations
}

func pair(sales []audit.Sale, books []audit.Book) []audit.Payment {
	byID := map[string]audit.Payment{}
	for _, sale := range sales {
		byID[sale.PaymentID] = audit.Payment{ID: sale.PaymentID, Sale: sale}
	}
	for _, book := range books {
		byID[book.PaymentID] = audit.Payment{ID: book.PaymentID, Sale: byID[book.PaymentID].Sale, Book: book}
	}
	payments := make([]audit.Payment, 0, len(byID))
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		payments = append(payments, byID[id])
	}
	return payments
}
