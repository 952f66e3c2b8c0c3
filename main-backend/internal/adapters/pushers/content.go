package pushers

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/phrases"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/platform/setting"
)

// content is what the service worker or the app gets. Every value is a string, as FCM demands.
type content struct {
	NoticeID uuid.UUID   `json:"notice_id"`
	Kind     notice.Kind `json:"kind"`
	Title    string      `json:"title"`
	Text     string      `json:"text"`
	// URL opens the notice's subject in the pages. An app uses the ids.
	URL       string    `json:"url"`
	StoreID   uuid.UUID `json:"store_id,omitzero"`
	OrderID   uuid.UUID `json:"order_id,omitzero"`
	ProductID uuid.UUID `json:"product_id,omitzero"`
}

func contentOf(message push.Message, publicURL setting.URL) content {
	n, wording := message.Notice, phrases.Push(message)
	return content{
		NoticeID: n.ID, Kind: n.Kind, Title: wording.Title, Text: wording.Text, URL: publicURL.Join(subjectOf(n)),
		StoreID: n.StoreID, OrderID: n.OrderID, ProductID: n.ProductID,
	}
}

// encode leaves <, > and & as they are, since each would grow to six bytes.
func encode(value any) ([]byte, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return encoded.Bytes(), err
}

func subjectOf(n notice.Notice) string {
	switch {
	case n.Kind == notice.WebhookDisabled:
		return "/seller#/webhooks"
	case n.Kind.Reader() == account.Seller:
		return "/seller?store=" + n.StoreID.String() + "#" + sellersView(n)
	case n.OrderID != uuid.Nil:
		return "/#/orders/" + n.OrderID.String()
	}
	return "/#/stores/" + n.StoreID.String()
}

func sellersView(n notice.Notice) string {
	switch topic := n.Kind.Topic(); {
	case topic == notice.Complaints:
		return "/feedback/orders/" + n.OrderID.String()
	case n.OrderID != uuid.Nil:
		return "/orders?number=" + order.NumberOf(n.OrderID).String()
	case n.Kind == notice.CommissionChanged:
		return "/settlement"
	case topic == notice.Settlement:
		return "/settlement/statements"
	case n.Kind == notice.StoreFoundClosed:
		return "/orders?status=cancelled"
	case slices.Contains(n.Kind.StaffRoles(), access.Counter): // A counter has no other view.
		return "/"
	}
	return "/store"
}
