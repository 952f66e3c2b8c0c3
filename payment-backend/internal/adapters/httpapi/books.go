package httpapi

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/web"
)

// booksTimeout allows for a page of payments at a slow PortOne.
const booksTimeout = 2 * time.Minute

// bookRoutes are for main-backend's audit.
func (a *API) bookRoutes(g web.Group) {
	const ofStore = "GET /books/stores/{store_id}"
	web.JSON(g, web.Route{ID: "internalBookStores", Pattern: "GET /books/stores"}, a.listBookStores)
	web.JSON(g, web.Route{ID: "internalChangedBooks", Pattern: ofStore + "/changed", Timeout: booksTimeout}, a.listChangedBooks)
	web.JSON(g, web.Route{ID: "internalListedBooks", Pattern: ofStore + "/listed", Timeout: booksTimeout}, a.listListedBooks)
	web.JSON(g, web.Route{ID: "internalNamedBooks", Pattern: ofStore + "/named", Timeout: booksTimeout}, a.listNamedBooks)
}

type bookStoresInput struct {
	After uuid.UUID `query:"after"`
	Limit int       `query:"limit" minimum:"1" maximum:"1000" required:"true"`
}

type bookStores struct {
	StoreIDs []uuid.UUID `json:"store_ids"`
}

func (a *API) listBookStores(ctx context.Context, in *bookStoresInput) (bookStores, error) {
	ids, err := a.Books.Stores(ctx, in.After, in.Limit)
	return bookStores{StoreIDs: ids}, err
}

// StorePeriod is embedded by the inputs that have a period.
type StorePeriod struct {
	StorePath
	From time.Time `query:"from"`
	To   time.Time `query:"to"`
}

func (p StorePeriod) period() payments.Period { return payments.Period{From: p.From, To: p.To} }

type changedBooks struct {
	WithMoney    []string `json:"with_money"`
	WithoutMoney []string `json:"without_money"`
}

func (a *API) listChangedBooks(ctx context.Context, in *StorePeriod) (answer changedBooks, _ error) {
	changes, err := a.Books.Changed(ctx, in.StoreID, in.period())
	for _, change := range changes {
		if change.HasMoney {
			answer.WithMoney = append(answer.WithMoney, change.PaymentID)
		} else {
			answer.WithoutMoney = append(answer.WithoutMoney, change.PaymentID)
		}
	}
	return answer, err
}

type listedBooksInput struct {
	StorePeriod
	Mark   string `query:"mark"`
	Cursor string `query:"cursor"`
}

// A cursor is the time to resume at, a space, and the account.
func (a *API) listListedBooks(ctx context.Context, in *listedBooksInput) (booksPage, error) {
	resumeAt, account, _ := strings.Cut(in.Cursor, " ")
	from, _ := time.Parse(time.RFC3339Nano, resumeAt) // The first page has none.
	page, err := a.Books.Listed(ctx, in.StoreID, in.period(), in.Mark, payments.Cursor{PortOneStoreID: account, From: from})
	return booksPageOf(page, time.Now()), err
}

type namedBooksInput struct {
	StorePath
	PaymentIDs []string `query:"payment_ids" maxItems:"100"`
}

func (a *API) listNamedBooks(ctx context.Context, in *namedBooksInput) (booksPage, error) {
	page, err := a.Books.Named(ctx, in.StoreID, in.PaymentIDs)
	return booksPageOf(page, time.Now()), err
}

type booksPage struct {
	Items      []book            `json:"items"`
	Obstacle   payments.Obstacle `json:"obstacle"`
	NextCursor string            `json:"next_cursor"`
}

type book struct {
	PaymentID          string               `json:"payment_id"`
	StoreID            uuid.UUID            `json:"store_id"`
	Charged            money.KRW            `json:"charged"`
	Acknowledged       bool                 `json:"acknowledged"`
	RefundTotal        money.KRW            `json:"refund_total"`
	Refunded           money.KRW            `json:"refunded"`
	CoverableInConsole money.KRW            `json:"coverable_in_console"`
	SettledOutside     money.KRW            `json:"settled_outside"`
	RefundStatus       payment.RefundStatus `json:"refund_status"`
	ChangedSecondsAgo  int64                `json:"changed_seconds_ago"`
	Unconfirmed        bool                 `json:"unconfirmed"`
	Erased             bool                 `json:"erased"`
	Kept               bool                 `json:"kept"`
	Gateway            *gatewayBook         `json:"gateway"`
}

type gatewayBook struct {
	Charged           money.KRW `json:"charged"`
	Refunded          money.KRW `json:"refunded"`
	RefundedInConsole money.KRW `json:"refunded_in_console"`
	ChangedSecondsAgo int64     `json:"changed_seconds_ago"`
	PaidAt            time.Time `json:"paid_at,omitzero"`
	Paybacks          []payback `json:"paybacks,omitempty"`
}

type payback struct {
	At     time.Time `json:"at"`
	Amount money.KRW `json:"amount"`
}

func booksPageOf(page payments.BookPage, now time.Time) booksPage {
	answer := booksPage{Items: make([]book, len(page.Entries)), Obstacle: page.Obstacle}
	for i, entry := range page.Entries {
		answer.Items[i] = bookOf(entry, now)
	}
	if page.Next != (payments.Cursor{}) {
		answer.NextCursor = page.Next.From.Format(time.RFC3339Nano) + " " + page.Next.PortOneStoreID
	}
	return answer
}

func bookOf(entry payments.BookEntry, now time.Time) book {
	r := entry.Record
	b := book{
		PaymentID: r.ID, StoreID: r.StoreID, Charged: r.Charge.Amount, Acknowledged: r.Charge.OrderStatus != "",
		RefundTotal: r.Refund.Total, Refunded: r.Refund.Refunded, SettledOutside: r.Refund.SettledOutside, RefundStatus: r.RefundStatus(),
		ChangedSecondsAgo: int64(r.Age.Seconds()), CoverableInConsole: r.Refund.Recovery.CoverableInConsole(),
		Unconfirmed: r.Unconfirmed(), Erased: entry.Erased, Kept: r.Verdict == payment.VerdictKeep,
	}
	if seen := entry.Gateway; seen != nil {
		b.Gateway = &gatewayBook{Charged: seen.Charged, Refunded: seen.Refunded, RefundedInConsole: seen.RefundedInConsole(), PaidAt: seen.PaidAt}
		for _, c := range seen.Paybacks() {
			b.Gateway.Paybacks = append(b.Gateway.Paybacks, payback{At: cmp.Or(c.PaidAt, c.RequestedAt), Amount: c.Amount})
		}
		if seen.Status == payment.GatewayCharged {
			b.Gateway.ChangedSecondsAgo = max(0, int64(now.Sub(seen.ChangedAt.Add(entry.Slack)).Seconds()))
		}
	}
	return b
}
