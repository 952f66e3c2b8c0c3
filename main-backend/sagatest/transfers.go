package sagatest

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/convert"
	"lastcall/platform/fault"
)

// Transfers is payment-backend's internal API for the store's payouts. Each answer is a list of transfers as JSON.
type Transfers interface {
	CheckPayee(ctx context.Context) (obstacle string, err error)
	SendTransfer(ctx context.Context, date string, amount int64) (sent []byte, obstacle string, err error)
	FindTransfer(ctx context.Context, date string) ([]byte, error)
	ListTransfers(ctx context.Context, dates []string) ([]byte, error)
}

type transfers struct{ peer Transfers }

func (t transfers) CheckPayee(ctx context.Context, _ uuid.UUID) (statement.Obstacle, error) {
	obstacle, err := t.peer.CheckPayee(ctx)
	return statement.Obstacle(obstacle), err
}

func (t transfers) SendTransfer(ctx context.Context, key statement.Key, amount money.KRW) (statement.Transfer, statement.Obstacle, error) {
	body, obstacle, err := t.peer.SendTransfer(ctx, string(key.Date()), int64(amount))
	sent, err := transfersOf(body, err)
	return append(sent, statement.Transfer{})[0], statement.Obstacle(obstacle), err
}

func (t transfers) FindTransfer(ctx context.Context, key statement.Key) (statement.Transfer, bool, error) {
	found, err := transfersOf(t.peer.FindTransfer(ctx, string(key.Date())))
	if fault.KindOf(err) == fault.KindNotFound {
		err = nil
	}
	return append(found, statement.Transfer{})[0], len(found) > 0, err
}

func (t transfers) ListTransfers(ctx context.Context, _ []uuid.UUID, dates []calendar.Date) ([]statement.Transfer, error) {
	return transfersOf(t.peer.ListTransfers(ctx, convert.Slice(dates, func(date calendar.Date) string { return string(date) })))
}

func transfersOf(body []byte, err error) ([]statement.Transfer, error) {
	var listed []opsview.Transfer
	if err == nil {
		err = json.Unmarshal(body, &listed)
	}
	return convert.Slice(listed, opsview.Transfer.Parse), err
}
