package marketplace

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

type totals struct {
	Gross      int64 `json:"gross"`
	Refunded   int64 `json:"refunded"`
	Net        int64 `json:"net"`
	Orders     int   `json:"orders"`
	MealsSaved int   `json:"meals_saved"`
}

// report is the address of one of a shop's reports, over the weeks around now.
func report(w *h.World, shop *h.Shop, name string) string {
	now := w.Time()
	return w.Main("/seller/stores/%s/%s?from=%s&to=%s", shop.ID, name, now.Add(-2*week).Format(time.DateOnly), now.Add(week).Format(time.DateOnly))
}

// column downloads a CSV, checks what Excel needs to open it rightly, and returns the cells under one heading.
func column(t *testing.T, shop *h.Shop, address, heading string) []string {
	t.Helper()
	answer := h.Must(shop.Send(t.Context(), http.MethodGet, address, nil))(t)
	require.NoError(t, answer.Err(http.StatusOK))
	assert.Contains(t, answer.Header.Get("Content-Type"), "text/csv")
	assert.Contains(t, answer.Header.Get("Content-Disposition"), "attachment")
	text, marked := bytes.CutPrefix(answer.Body, []byte("\ufeff"))
	assert.True(t, marked, "without a byte order mark, Excel garbles Korean")
	assert.True(t, bytes.HasSuffix(text, []byte("\r\n")))
	rows := h.Must(csv.NewReader(bytes.NewReader(text)).ReadAll())(t)
	for i, name := range rows[0] {
		if name == heading {
			return each(rows[1:], func(row []string) string { return row[i] })
		}
	}
	require.FailNow(t, "no such column", heading)
	return nil
}

// purchase takes the fewest requests that a real one can.
func purchase(ctx context.Context, customer *h.Customer, item h.Item, quantity int) (api.Order, error) {
	order, err := customer.Purchase(ctx, item.Shop.ID, item.Times(quantity), api.WithoutWebhook)
	if err == nil && order.Status != api.Accepted {
		err = fmt.Errorf("order %s is %q after payment", order.ID, order.Status)
	}
	return order, err
}
