package support

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/rating"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/supportports"
	"lastcall/platform/batch"
)

const (
	// complaintRateOver is the time over which complaints are held against sales.
	complaintRateOver = 30 * 24 * time.Hour
	worstShown        = 20
)

// Ratings takes customers' ratings, and keeps each store's score.
type Ratings struct {
	Tx      ports.Transactor
	Clock   ports.Clock
	Guard   *catalog.Guard
	History *ordering.History
	Ratings supportports.Ratings
	Scores  catalogports.StoreRatings
	Quality supportports.Quality
}

// Rated is a rating, and whether to offer its customer a complaint.
type Rated struct {
	rating.Rating
	OfferComplaint bool
}

// Rate gives a collected order its rating, or replaces that.
func (s *Ratings) Rate(ctx context.Context, actor access.Actor, orderID uuid.UUID, stars int, tags []rating.Tag) (Rated, error) {
	found, err := s.History.FindOwn(ctx, actor, orderID)
	if err != nil {
		return Rated{}, err
	}
	given, err := rating.Parse(rating.Rating{OrderID: orderID, StoreID: found.Day.StoreID, CollectedAt: found.EndedAt, Stars: stars, Tags: tags})
	if err := cmp.Or(err, found.CheckRating(s.Clock.Now())); err != nil {
		return Rated{}, err
	}
	return s.rated(given, found.State), s.Tx.InTx(ctx, func(ctx context.Context) error {
		earlier, err := s.Ratings.Replace(ctx, given)
		if err != nil {
			return err
		}
		return s.Scores.Add(ctx, given.StoreID, given.Replacing(earlier))
	})
}

// Of returns the rating of one of the customer's orders.
func (s *Ratings) Of(ctx context.Context, actor access.Actor, orderID uuid.UUID) (Rated, error) {
	found, err := s.History.FindOwn(ctx, actor, orderID)
	if err != nil {
		return Rated{}, err
	}
	given, err := s.Ratings.Get(ctx, orderID)
	return s.rated(given, found.State), err
}

func (s *Ratings) rated(given rating.Rating, about order.State) Rated {
	return Rated{Rating: given, OfferComplaint: given.Poor() && about.CheckComplaint(s.Clock.Now()) == nil}
}

// Trend sums up the store's ratings that count.
func (s *Ratings) Trend(ctx context.Context, actor access.Actor, storeID uuid.UUID) (rating.Trend, error) {
	if err := s.Guard.Check(ctx, actor, access.ViewRatings, storeID); err != nil {
		return rating.Trend{}, err
	}
	return s.Ratings.Trend(ctx, storeID)
}

// Worst returns the stores with the lowest ratings, and those with the most complaints for their sales.
func (s *Ratings) Worst(ctx context.Context, actor access.Actor) (byRating, byComplaints []supportports.StoreQuality, err error) {
	if err := actor.Check(access.ViewRatings); err != nil {
		return nil, nil, err
	}
	since := s.Clock.Now().Add(-complaintRateOver)
	if byRating, err = s.Quality.WorstRated(ctx, since, worstShown); err != nil {
		return nil, nil, err
	}
	byComplaints, err = s.Quality.MostComplainedOf(ctx, since, worstShown)
	return byRating, byComplaints, err
}

// DropExpired deletes the ratings that no longer count, and takes them out of their stores' scores.
func (s *Ratings) DropExpired(ctx context.Context) error {
	return batch.RunIDs(ctx, s.Ratings.Expired(ctx, rating.CountsSince(s.Clock.Now())), func(ctx context.Context, orderID uuid.UUID) error {
		return s.Tx.InTx(ctx, func(ctx context.Context) error {
			expired, err := s.Ratings.Remove(ctx, orderID)
			if errors.Is(err, rating.ErrNotFound) { // Another replica was first.
				return nil
			} else if err != nil {
				return err
			}
			return s.Scores.Add(ctx, expired.StoreID, rating.Score{Stars: -expired.Stars, Count: -1})
		})
	})
}
