package paymentclient

import (
	"context"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/convert"
	"lastcall/platform/fault"
)

// transferDeadline allows for payment-backend making several calls to PortOne.
const transferDeadline = time.Minute

type transferList struct {
	Items []opsview.Transfer `json:"items"`
}

type sendingResult struct {
	Transfer opsview.Transfer   `json:"transfer,omitzero"`
	Obstacle statement.Obstacle `json:"obstacle"`
}

func (c *Client) CheckPayee(ctx context.Context, storeID uuid.UUID) (statement.Obstacle, error) {
	var answer sendingResult
	err := c.payouts.Post(ctx, "/stores/"+storeID.String()+"/payout-check", struct{}{}, &answer)
	return answer.Obstacle, err
}

func (c *Client) SendTransfer(ctx context.Context, key statement.Key, amount money.KRW) (statement.Transfer, statement.Obstacle, error) {
	var answer sendingResult
	err := c.payouts.Post(ctx, "/transfers", opsview.Transfer{StoreID: key.StoreID, Date: key.Date(), Amount: amount}, &answer)
	return answer.Transfer.Parse(), answer.Obstacle, err
}

func (c *Client) FindTransfer(ctx context.Context, key statement.Key) (statement.Transfer, bool, error) {
	var answer opsview.Transfer
	err := c.payouts.Get(ctx, "/stores/"+key.StoreID.String()+"/transfers/"+string(key.Date()), &answer)
	if fault.KindOf(err) == fault.KindNotFound {
		return statement.Transfer{}, false, nil
	}
	return answer.Parse(), err == nil, err
}

func (c *Client) ListTransfers(ctx context.Context, storeIDs []uuid.UUID, dates []calendar.Date) ([]statement.Transfer, error) {
	query := url.Values{
		"store_ids": {strings.Join(convert.Slice(storeIDs, uuid.UUID.String), ",")},
		"dates":     {strings.Join(convert.Slice(dates, func(date calendar.Date) string { return string(date) }), ",")},
	}
	var answer transferList
	err := c.payouts.Get(ctx, "/transfers?"+query.Encode(), &answer)
	return convert.Slice(answer.Items, opsview.Transfer.Parse), err
}
