package orderingpg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/operator"
	"lastcall/platform/postgres"
)

// LimitedRefunds implements orderingports.LimitedRefunds.
type LimitedRefunds struct {
	DB *postgres.DB
}

func (l *LimitedRefunds) Add(ctx context.Context, operatorName string, day calendar.Date, orderID uuid.UUID, amount money.KRW) (operator.Refunded, error) {
	_, err := l.DB.Exec(ctx, `
		INSERT INTO limited_refunds SELECT $1::text, $2::date, $3::uuid, $4::bigint FROM pg_advisory_xact_lock(hashtextextended('operator ' || $1, 0))`,
		operatorName, pgstore.Date(day), orderID, amount)
	if err != nil {
		return operator.Refunded{}, err
	}
	return postgres.One[operator.Refunded](ctx, l.DB, `SELECT
		(SELECT sum(amount)::bigint FROM limited_refunds WHERE order_id = $3) AS on_order,
		(SELECT sum(amount)::bigint FROM limited_refunds WHERE operator = $1 AND day = $2) AS on_day`, operatorName, pgstore.Date(day), orderID)
}
