package spreadsheet

import (
	"io"
	"iter"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/closing"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/convert"
)

// Statement writes a row for what was carried in, and one for each line. The column payable adds up to the statement's.
func Statement(w io.Writer, issued statement.Statement, lines []journal.Entry) error {
	rows := [][]string{{"", "carried_in", "", "", "", "0", "0", "0", "0", "0", "0", number(issued.CarriedIn), "0"}}
	for _, line := range lines {
		f, account, orderNumber := journal.Sum(line), "store", ""
		if line.OnMarketplace {
			account = "marketplace"
		}
		if line.OrderID != uuid.Nil {
			orderNumber = order.NumberOf(line.OrderID).String()
		}
		rows = append(rows, append(
			[]string{calendar.InKorea(line.BookedAt).Format(time.DateTime), string(line.Kind), orderNumber, line.Reference, account},
			numbers(f.Sales-f.Refunds, f.VAT, f.Exempt, f.Fee, f.FeeVAT, f.Settled, f.Balance, f.Covered)...))
	}
	return newSheet(w, "booked_at", "kind", "order_number", "payment_id", "account", "amount", "vat", "exempt", "fee", "fee_vat",
		"settled_outside", "payable", "covered").WriteAll(rows)
}

// Month writes a row for each store.
func Month(w io.Writer, stores iter.Seq2[closing.Store, error]) error {
	sheet := newSheet(w, "store_id", "name", "registration_number", "sales", "refunds", "supply_value", "vat", "exempt_sales", "fees", "fee_vat",
		"payouts", "balance", "opening_balance", "own_sales", "own_refunds", "settled_outside", "received", "unsold_charges", "covered")
	for shop, err := range stores {
		if err != nil {
			return err
		}
		f := journal.Sum(shop.Sums...)
		if err := sheet.Write(append([]string{shop.ID.String(), text(shop.Name), shop.RegistrationNumber}, numbers(
			f.Sales, f.Refunds, f.SupplyValue, f.VAT, f.Exempt, f.Fee, f.FeeVAT,
			f.Payouts, shop.Opening+f.Balance, shop.Opening, f.OwnSales, f.OwnRefunds, f.Settled, f.Received, f.Unsold, f.Covered)...)); err != nil {
			return err
		}
	}
	sheet.Flush()
	return sheet.Error()
}

func numbers(amounts ...money.KRW) []string { return convert.Slice(amounts, number[money.KRW]) }
