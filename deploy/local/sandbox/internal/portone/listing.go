package portone

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"
	"time"
)

const (
	defaultPageSize = 10
	maxPagedRows    = 60_000
	maxCursorPage   = 1000
	defaultPeriod   = 90 * 24 * time.Hour
)

type period struct {
	From  time.Time `json:"from"`
	Until time.Time `json:"until"`
}

func (p period) withDefaults() period {
	p.Until = cmp.Or(p.Until, now())
	p.From = cmp.Or(p.From, p.Until.Add(-defaultPeriod))
	return p
}

func (p period) contains(t time.Time) bool { return !t.Before(p.From) && !t.After(p.Until) }

type filter struct {
	period
	StoreID       string       `json:"storeId"`
	TimestampType string       `json:"timestampType"`
	Status        []status     `json:"status"`
	IsTest        *bool        `json:"isTest"`
	Currency      string       `json:"currency"`
	SortBy        string       `json:"sortBy"`
	SortOrder     string       `json:"sortOrder"`
	TextSearch    []textSearch `json:"textSearch"`
}

type textSearch struct {
	Field string `json:"field"`
	Value string `json:"value"`
}

// pendingInFilters is how a filter, and only a filter, spells PAY_PENDING.
const pendingInFilters status = "PENDING"

func (f filter) validate() error {
	statuses := []status{statusReady, pendingInFilters, statusAccountIssued, statusPaid, statusFailed, statusPartialCancelled, statusCancelled}
	switch {
	case slices.ContainsFunc(f.Status, func(s status) bool { return !slices.Contains(statuses, s) }):
		return invalid("filter.status has an unknown value")
	case !slices.Contains([]string{"", "CREATED_AT", "STATUS_CHANGED_AT"}, f.TimestampType):
		return invalid("filter.timestampType must be CREATED_AT or STATUS_CHANGED_AT")
	case !slices.Contains([]string{"", "REQUESTED_AT", "STATUS_CHANGED_AT"}, f.SortBy):
		return invalid("filter.sortBy must be REQUESTED_AT or STATUS_CHANGED_AT")
	case !slices.Contains([]string{"", "ASC", "DESC"}, f.SortOrder):
		return invalid("filter.sortOrder must be ASC or DESC")
	case slices.ContainsFunc(f.TextSearch, func(s textSearch) bool { return s.Field != "PAYMENT_ID" }):
		return invalid("the sandbox searches only by PAYMENT_ID")
	}
	return nil
}

func (f filter) matches(p *payment) bool {
	at, spelt := p.StatusChangedAt, p.Status
	if f.TimestampType == "CREATED_AT" {
		at = p.RequestedAt
	}
	if spelt == statusPayPending {
		spelt = pendingInFilters
	}
	return f.contains(at) &&
		(len(f.Status) == 0 || slices.Contains(f.Status, spelt)) &&
		(f.IsTest == nil || *f.IsTest == (p.Channel.Type == "TEST")) &&
		(f.Currency == "" || f.Currency == p.Currency) &&
		!slices.ContainsFunc(f.TextSearch, func(s textSearch) bool { return !strings.Contains(p.ID, s.Value) })
}

// place is a payment's position in a listing. As text it is also a cursor.
func (f filter) place(p *payment) string {
	at := p.RequestedAt
	if f.SortBy == "STATUS_CHANGED_AT" {
		at = p.StatusChangedAt
	}
	return at.Format("20060102150405.000000") + p.ID
}

type listed struct{ place, paymentID string }

// search returns the store's matching payments, oldest first.
func (g *Gateway) search(storeID string, f filter) []listed {
	f.period = f.withDefaults()
	var found []listed
	for _, id := range g.paymentsOfStore[storeID] {
		if p, _ := g.payments.Get(scoped(storeID, id)); f.matches(&p) {
			found = append(found, listed{place: f.place(&p), paymentID: id})
		}
	}
	slices.SortFunc(found, func(a, b listed) int { return strings.Compare(a.place, b.place) })
	return found
}

type pageRequest struct {
	Page   page   `json:"page"`
	Filter filter `json:"filter"`
}

type page struct {
	Number     int `json:"number"`
	Size       int `json:"size"`
	TotalCount int `json:"totalCount"`
}

type pageAnswer struct {
	Items []payment `json:"items"`
	Page  page      `json:"page"`
}

func (g *Gateway) listByPage(storeID string, r pageRequest) (pageAnswer, error) {
	number, size := r.Page.Number, cmp.Or(r.Page.Size, defaultPageSize)
	if number < 0 || size < 0 || number >= maxPagedRows/size {
		return pageAnswer{}, invalid("(page.number + 1) * page.size must be between 1 and 60000")
	}
	if err := r.Filter.validate(); err != nil {
		return pageAnswer{}, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	found := g.search(storeID, r.Filter)
	if r.Filter.SortOrder != "ASC" {
		slices.Reverse(found)
	}
	answer := pageAnswer{Items: []payment{}, Page: page{Number: number, Size: size, TotalCount: len(found)}}
	for _, row := range found[min(number*size, len(found)):min((number+1)*size, len(found))] {
		p, _ := g.payments.Get(scoped(storeID, row.paymentID))
		answer.Items = append(answer.Items, g.show(p))
	}
	return answer, nil
}

type cursorRequest struct {
	period
	Cursor string `json:"cursor"`
	Size   int    `json:"size"`
}

type cursorItem struct {
	Payment payment `json:"payment"`
	Cursor  string  `json:"cursor"`
}

type cursorAnswer struct {
	Items []cursorItem `json:"items"`
}

func (g *Gateway) listByCursor(storeID string, r cursorRequest) (cursorAnswer, error) {
	size := cmp.Or(r.Size, defaultPageSize)
	after, err := base64.RawURLEncoding.DecodeString(r.Cursor)
	if err != nil || size < 0 || size > maxCursorPage {
		return cursorAnswer{}, invalid("size must be 1 to 1000, and cursor one that a listing gave")
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	answer := cursorAnswer{Items: []cursorItem{}}
	for _, row := range g.search(storeID, filter{period: r.period, TimestampType: "CREATED_AT"}) {
		if row.place > string(after) && len(answer.Items) < size {
			p, _ := g.payments.Get(scoped(storeID, row.paymentID))
			answer.Items = append(answer.Items, cursorItem{Payment: g.show(p), Cursor: base64.RawURLEncoding.EncodeToString([]byte(row.place))})
		}
	}
	return answer, nil
}
