package orderingpg

import (
	"context"
	"sync/atomic"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/postgres"
)

// Installation implements orderingports.Installation. It reads the mark once, since that never changes.
type Installation struct {
	DB   *postgres.DB
	mark atomic.Pointer[order.PaymentMark]
}

func (i *Installation) PaymentMark(ctx context.Context) (order.PaymentMark, error) {
	if known := i.mark.Load(); known != nil {
		return *known, nil
	}
	var mark order.PaymentMark
	if err := i.DB.Conn(ctx).NewRaw("SELECT payment_mark FROM installation").Scan(ctx, &mark); err != nil {
		return "", err
	}
	i.mark.Store(&mark)
	return mark, nil
}
