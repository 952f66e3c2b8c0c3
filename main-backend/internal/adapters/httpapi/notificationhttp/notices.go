package notificationhttp

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/phrases"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

func (r *Routes) noticeRoutes(g web.Group) {
	web.JSON(g.Within(postgres.Browsing), web.Route{ID: "listNotices", Pattern: "GET /me/notices", Summary: "List your notices, newest first"}, r.listNotices)
	web.Empty(g, web.Route{ID: "markNoticeRead", Pattern: "POST /me/notices/{notice_id}/read", Summary: "Mark a notice as read"}, r.markNoticeRead)
	web.Empty(g, web.Route{ID: "markAllNoticesRead", Pattern: "POST /me/notices/read", Summary: "Mark every notice as read"}, r.markAllNoticesRead)
	web.Streamed(g, web.Route{ID: "streamEvents", Pattern: "GET /me/events", Summary: "Get your notices live, as server-sent events"},
		"text/event-stream", r.streamEvents)
}

// Notice is one thing that an account is told.
type Notice struct {
	ID          uuid.UUID       `json:"id" format:"uuid"`
	Position    int64           `json:"position" doc:"Its event id on the stream"`
	Kind        noticeKind      `json:"kind"`
	At          time.Time       `json:"at"`
	ReadAt      *time.Time      `json:"read_at"`
	Title       string          `json:"title" doc:"Plain text, in the account's language"`
	Text        string          `json:"text"`
	StoreID     uuid.UUID       `json:"store_id" format:"uuid" doc:"All zeros for webhook_disabled"`
	OrderID     uuid.UUID       `json:"order_id,omitzero" format:"uuid"`
	OrderNumber string          `json:"order_number,omitempty"`
	ProductID   uuid.UUID       `json:"product_id,omitzero" format:"uuid"`
	Amount      money.KRW       `json:"amount" doc:"What is left of the order's total, the refund's running total, the product's price, or the commission's fixed part. It is 0 for the counter role"`
	Reason      order.Reason    `json:"reason,omitempty"`
	Allergens   []food.Allergen `json:"allergens,omitempty" doc:"Those that were added to the product"`
}

type noticeKind notice.Kind

// Schema implements huma.SchemaProvider.
func (noticeKind) Schema(schemas huma.Registry) *huma.Schema {
	return web.Enum(schemas, "NoticeKind", "New kinds may be added: show their title and text", notice.Kinds...)
}

func presentNotice(n notice.Notice, language account.Language) Notice {
	wording := phrases.Notice(n, language)
	shown := Notice{
		ID: n.ID, Position: n.Position, Kind: noticeKind(n.Kind), At: n.At.UTC(), ReadAt: convert.Instant(n.ReadAt), Title: wording.Title, Text: wording.Text,
		StoreID: n.StoreID, OrderID: n.OrderID, ProductID: n.ProductID, Amount: n.Amount, Reason: n.Reason, Allergens: n.Allergens,
	}
	if n.OrderID != uuid.Nil {
		shown.OrderNumber = order.NumberOf(n.OrderID).String()
	}
	return shown
}

type listNoticesInput struct {
	Unread bool `query:"unread" doc:"Only those not yet read"`
	page.Request
}

func (r *Routes) listNotices(ctx context.Context, in *listNoticesInput) (page.List[Notice], error) {
	list, err := r.Inbox.List(ctx, httpapi.Actor(ctx), in.Unread, in.Request)
	return page.Map(list, func(n notice.Notice) Notice { return presentNotice(n, httpapi.Account(ctx).Language) }), err
}

type noticePath struct {
	NoticeID uuid.UUID `path:"notice_id" format:"uuid"`
}

func (r *Routes) markNoticeRead(ctx context.Context, in *noticePath) error {
	return r.Inbox.MarkRead(ctx, httpapi.Actor(ctx), in.NoticeID)
}

func (r *Routes) markAllNoticesRead(ctx context.Context, _ *struct{}) error {
	return r.Inbox.MarkAllRead(ctx, httpapi.Actor(ctx))
}
