// Package spreadsheet writes reports as CSV that Excel opens rightly and that cannot carry a formula.
package spreadsheet

import (
	"bufio"
	"encoding/csv"
	"io"
	"iter"
	"regexp"
	"strconv"
	"time"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
)

// byteOrderMark tells Excel that the file is UTF-8. Without it, Korean is read in the system's code page.
const byteOrderMark = "\ufeff"

// Entries writes a row for each ledger entry. Refunds are negative, so that a column's sum is the net.
func Entries(w io.Writer, entries iter.Seq2[ledger.Entry, error]) error {
	sheet := newSheet(w, "business_date", "local_time", "kind", "order_id", "payment_id", "product", "units", "unit_price", "amount", "order_date", "order_number")
	zones := map[calendar.Zone]*time.Location{} // Loading one reads a file.
	for entry, err := range entries {
		if err != nil {
			return err
		}
		if zones[entry.Zone] == nil {
			zones[entry.Zone] = entry.Zone.Location()
		}
		sign := 1
		if entry.Kind == ledger.Refund {
			sign = -1
		}
		if err := sheet.Write([]string{
			string(entry.RecordedOn), entry.At.In(zones[entry.Zone]).Format(time.DateTime), string(entry.Kind),
			entry.OrderID.String(), entry.PaymentID, text(entry.ProductName),
			number(sign * entry.Units), number(entry.UnitPrice), number(entry.Amount.Times(sign)), string(entry.Day.Date), order.NumberOf(entry.OrderID).String(),
		}); err != nil {
			return err
		}
	}
	sheet.Flush()
	return sheet.Error()
}

// Weeks writes a row for each week.
func Weeks(w io.Writer, weeks []ledger.DatedTotals) error {
	rows := make([][]string, len(weeks))
	for i, week := range weeks {
		rows[i] = []string{
			string(week.Date), number(week.Gross), number(week.Refunded), number(week.Net()), number(week.Orders), number(week.MealsSaved),
		}
	}
	return newSheet(w, "week_start", "gross", "refunded", "net", "orders", "meals_saved").WriteAll(rows)
}

// newSheet only buffers, so an error in writing the head shows at the flush.
func newSheet(w io.Writer, columns ...string) *csv.Writer {
	buffered := bufio.NewWriter(w)
	_, _ = buffered.WriteString(byteOrderMark)
	sheet := csv.NewWriter(buffered)
	sheet.UseCRLF = true
	_ = sheet.Write(columns)
	return sheet
}

// formulaStart also looks after a semicolon, tab or line break, where Excel starts a cell in some locales.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])`)

// text puts an apostrophe before what a spreadsheet would compute.
func text(cell string) string { return formulaStart.ReplaceAllString(cell, "$1'$2") }

func number[N int | int64 | money.KRW](value N) string { return strconv.FormatInt(int64(value), 10) }
