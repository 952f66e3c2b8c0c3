package catalogpg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/rating"
	"lastcall/platform/postgres"
)

// StoreRatings implements catalogports.StoreRatings.
type StoreRatings struct {
	DB *postgres.DB
}

func (s *StoreRatings) Add(ctx context.Context, storeID uuid.UUID, change rating.Score) error {
	_, err := s.DB.Exec(ctx, "UPDATE stores SET rating_stars = rating_stars + $2, rating_count = rating_count + $3 WHERE id = $1", storeID, change.Stars, change.Count)
	return err
}
