// Package browsing is how customers find stores and keep track of them.
package browsing

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
)

// Service holds the use cases.
type Service struct {
	Clock       ports.Clock
	Accounts    ports.Accounts
	Storefronts ports.Storefronts
	Favourites  ports.Favourites
	Searches    ports.RecentSearches
	Ticks       ports.TickCollector
}

// Storefront returns a store that is published, and counts the look as demand while it is selling.
func (s *Service) Storefront(ctx context.Context, storeID uuid.UUID) (ports.Storefront, error) {
	front, err := s.Storefronts.Get(ctx, storeID, s.Clock.Now())
	if err == nil && front.Day.Selling(front.Now) {
		s.Ticks.Collect(ctx, insight.Views(front.Offers, front.Now))
	}
	return front, err
}

// Search finds published stores. The customer's id is zero for anyone else.
func (s *Service) Search(ctx context.Context, customerID uuid.UUID, typed search.Query, request page.Request) (page.List[ports.Storefront], error) {
	query, err := search.Parse(typed)
	if err != nil {
		return page.List[ports.Storefront]{}, err
	}
	if customerID != uuid.Nil && query.Text != "" && request.Cursor == "" {
		if customer, err := s.Accounts.Get(ctx, customerID); err == nil && customer.Active() {
			_ = s.Searches.Add(ctx, customerID, query.Text) // A search that is not remembered is still answered.
		}
	}
	return s.Storefronts.Search(ctx, query, s.Clock.Now(), request)
}

// RecentSearches returns the customer's latest search texts.
func (s *Service) RecentSearches(ctx context.Context, customerID uuid.UUID) ([]string, error) {
	return s.Searches.List(ctx, customerID)
}

// ForgetSearch deletes one recent search, or all of them if the text is empty.
func (s *Service) ForgetSearch(ctx context.Context, customerID uuid.UUID, text string) error {
	if text == "" {
		return s.Searches.Clear(ctx, customerID)
	}
	query, err := search.Parse(search.Query{Text: text})
	if err != nil {
		return err
	}
	return s.Searches.Remove(ctx, customerID, query.Text)
}

// Follow makes a published store a favourite.
func (s *Service) Follow(ctx context.Context, customerID, storeID uuid.UUID) error {
	front, err := s.Storefronts.Get(ctx, storeID, s.Clock.Now())
	if err != nil {
		return err
	}
	return s.Favourites.Add(ctx, customerID, storeID, front.Now)
}

// Unfollow removes a favourite.
func (s *Service) Unfollow(ctx context.Context, customerID, storeID uuid.UUID) error {
	return s.Favourites.Remove(ctx, customerID, storeID)
}

// Followed returns the customer's favourites that are published, the latest first.
func (s *Service) Followed(ctx context.Context, customerID uuid.UUID, request page.Request) (page.List[ports.Storefront], error) {
	return s.Storefronts.FavouritesOf(ctx, customerID, s.Clock.Now(), request)
}
