package portone

import (
	"context"
	"encoding/json"
	"net/url"
	"time"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
)

const pageSize = 500

type listRequest struct {
	Page struct {
		Number int `json:"number"`
		Size   int `json:"size"`
	} `json:"page"`
	Filter listFilter `json:"filter"`
}

type listFilter struct {
	StoreID       string    `json:"storeId"`
	From          time.Time `json:"from"`
	Until         time.Time `json:"until"`
	TimestampType string    `json:"timestampType"`
	SortBy        string    `json:"sortBy"`
	SortOrder     string    `json:"sortOrder"`
}

// ListChanged pages by moving the start of the period. With page numbers, a payment that changed
// meanwhile would leave the period and shift another one onto a page that has already been read.
func (c *Client) ListChanged(ctx context.Context, account merchant.Account, from, until time.Time, visit func([]payment.Snapshot) error) error {
	request := listRequest{Filter: listFilter{
		StoreID: account.PortOneStoreID, From: from.UTC(), Until: until.UTC(),
		TimestampType: "STATUS_CHANGED_AT", SortBy: "STATUS_CHANGED_AT", SortOrder: "ASC",
	}}
	request.Page.Size = pageSize
	for {
		listed, err := c.list(ctx, account, request)
		if err != nil {
			return err
		}
		if err := visit(listed); err != nil || len(listed) < pageSize {
			return err
		}
		// PortOne does not say whether the start is inclusive.
		if next := listed[len(listed)-1].ChangedAt.Add(-time.Millisecond); next.After(request.Filter.From) {
			request.Filter.From, request.Page.Number = next, 0
		} else {
			request.Page.Number++ // A whole page changed at one instant.
		}
	}
}

func (c *Client) list(ctx context.Context, account merchant.Account, request listRequest) ([]payment.Snapshot, error) {
	encoded, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	var reply struct {
		Items []paymentJSON `json:"items"`
	}
	if err := c.get(ctx, account, "/payments", url.Values{"requestBody": {string(encoded)}}, &reply); err != nil {
		return nil, orUnavailable(err)
	}
	listed := make([]payment.Snapshot, len(reply.Items))
	for i, item := range reply.Items {
		listed[i] = c.snapshot(item)
	}
	return listed, nil
}
