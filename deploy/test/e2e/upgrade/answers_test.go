//go:build upgrade

package upgrade

import (
	"bytes"
	"crypto/sha256"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

var pathParameter = regexp.MustCompile(`\{\w+\}`)

// answers are those of a release, with what is needed to ask again.
type answers struct {
	t *testing.T
	w *h.IsolatedWorld
	// busyStoreID is left out of lists, since it has the work in flight.
	busyStoreID string
	all         []answer
}

type answer struct {
	api.Exchange
	client  api.Client
	service devstack.Service
	route   string
}

// listed is what leads from a list's item to further reads.
type listed struct {
	ID     string
	Images []mainapi.Image
}

func (a *answers) read(client api.Client, route string, ids ...any) []listed {
	a.t.Helper()
	return a.readAt(devstack.MainBackend, client, route, ids...)
}

// readAt reads every page of a list. So the release's cursors are used again after the upgrade.
func (a *answers) readAt(service devstack.Service, client api.Client, route string, ids ...any) (items []listed) {
	a.t.Helper()
	for cursor := ""; ; {
		exchange := a.ask(service, client, route, cursor, ids)
		require.NoError(a.t, exchange.Err(http.StatusOK))
		var page api.Page[json.RawMessage]
		_ = json.Unmarshal(exchange.Body, &page) // Any other answer is a list without items.
		for _, raw := range page.Items {
			var item listed
			_ = json.Unmarshal(raw, &item) // Not every item has an id.
			items = append(items, item)
		}
		if cursor = page.NextCursor; cursor == "" {
			return items
		}
	}
}

func (a *answers) readRefusal(client api.Client, route string, ids ...any) {
	a.t.Helper()
	require.GreaterOrEqual(a.t, a.ask(devstack.MainBackend, client, route, "", ids).Status, http.StatusBadRequest, route)
}

func (a *answers) ask(service devstack.Service, client api.Client, route, cursor string, ids []any) api.Exchange {
	route, query, _ := strings.Cut(route, "?")
	if cursor != "" {
		query += "&cursor=" + cursor
	}
	address := a.w.URLOf(service) + fmt.Sprintf(pathParameter.ReplaceAllString(route, "%s"), ids...) + "?" + query
	exchange := h.Must(client.Send(a.t.Context(), http.MethodGet, address, nil))(a.t)
	a.all = append(a.all, answer{exchange, client, service, route})
	return exchange
}

func (a *answers) covers(service devstack.Service, route string) bool {
	return slices.ContainsFunc(a.all, func(old answer) bool { return old.service == service && old.route == route })
}

// changes asks everything again, and lists what is no longer as it was. It goes backwards, since some reads
// leave a mark in a later answer: a store's view in its demand, and an operator's in the log.
func (a *answers) changes() (found []string) {
	a.t.Logf("comparing %d answers", len(a.all))
	for _, old := range slices.Backward(a.all) {
		current := h.Must(old.client.Send(a.t.Context(), http.MethodGet, old.URL, nil))(a.t)
		found = append(found, losses(old.route+" ", a.content(old.Exchange), a.content(current))...)
	}
	return found
}

// content is an answer in the form that losses takes.
func (a *answers) content(e api.Exchange) any {
	kind, _, _ := strings.Cut(e.Header.Get("Content-Type"), ";")
	content := object{"status": e.Status, "type": kind}
	switch kind {
	case "application/json", api.ProblemType:
		body := parse(a.t, e.Body).(object)
		if items, isList := body["items"].([]any); isList {
			body["items"] = slices.DeleteFunc(items, func(item any) bool { return strings.Contains(show(item), a.busyStoreID) })
		}
		content["body"] = body
	case "text/csv":
		content["rows"] = a.rows(e.Body)
	default:
		content["digest"] = fmt.Sprintf("%x", sha256.Sum256(e.Body))
	}
	return content
}

// rows names each cell by its column's place and heading, since a program may use either.
func (a *answers) rows(file []byte) (rows []any) {
	records := h.Must(csv.NewReader(bytes.NewReader(bytes.TrimPrefix(file, []byte("\ufeff")))).ReadAll())(a.t)
	for _, record := range records {
		row := object{}
		for i, cell := range record {
			row[fmt.Sprint(i, "_", records[0][i])] = cell
		}
		rows = append(rows, row)
	}
	return rows
}
