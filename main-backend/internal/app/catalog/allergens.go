package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
)

// lockDaysToWarn returns the days whose buyers are told of an added allergen, the latest first.
// It takes their locks alone. A payment then commits first and is warned now, or comes after and sees the edit.
func lockDaysToWarn(ctx context.Context, days catalogports.Days, storeID uuid.UUID, now time.Time) (warned []store.Day, _ error) {
	day, err := days.LockLatest(ctx, storeID)
	for err == nil && day.WarnsBuyers(len(warned) == 0, now) {
		warned = append(warned, day.Day)
		day, err = days.Lock(ctx, store.DayID{StoreID: storeID, Date: day.Date.AddDays(-1)})
	}
	return warned, err
}
