package catalog

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/page"
)

// Browsing is how customers find stores and keep track of them.
type Browsing struct {
	Clock       ports.Clock
	Accounts    identityports.Accounts
	Storefronts catalogports.Storefronts
	Favourites  catalogports.Favourites
	Searches    catalogports.RecentSearches
	Views       catalogports.ViewCounter
}

// Storefront returns a store that is published, and counts the view as demand while it is selling.
func (s *Browsing) Storefront(ctx context.Context, actor access.Actor, storeID uuid.UUID) (catalogports.Storefront, error) {
	if err := actor.Check(access.BrowseStores); err != nil {
		return catalogports.Storefront{}, err
	}
	front, err := s.Storefronts.Get(ctx, storeID, s.Clock.Now())
	if err == nil && front.Day.Selling(front.Now) {
		s.Views.CountViews(ctx, front.Offers, front.Now)
	}
	return front, err
}

// Search finds published stores, and remembers a customer's search text.
func (s *Browsing) Search(ctx context.Context, actor access.Actor, typed search.Query, request page.Request) (page.List[catalogports.Storefront], error) {
	if err := actor.Check(access.BrowseStores); err != nil {
		return page.List[catalogports.Storefront]{}, err
	}
	query, err := search.Parse(typed)
	if err != nil {
		return page.List[catalogports.Storefront]{}, err
	}
	if actor.Role.Has(access.KeepSearches) && query.Text != "" && request.Cursor == "" {
		if customer, err := s.Accounts.Get(ctx, actor.AccountID); err == nil && customer.Active() {
			_ = s.Searches.Add(ctx, actor.AccountID, query.Text) // A search that is not remembered is still answered.
		}
	}
	found, err := s.Storefronts.Search(ctx, query, s.Clock.Now(), request)
	for i, front := range found.Items {
		found.Items[i].Matching = query.Matching(front.Store, front.Offers)
	}
	return found, err
}

// RecentSearches returns the customer's latest search texts.
func (s *Browsing) RecentSearches(ctx context.Context, actor access.Actor) ([]string, error) {
	if err := actor.Check(access.KeepSearches); err != nil {
		return nil, err
	}
	return s.Searches.List(ctx, actor.AccountID)
}

// ForgetSearch deletes one recent search, or all of them if the text is empty.
func (s *Browsing) ForgetSearch(ctx context.Context, actor access.Actor, text string) error {
	if err := actor.Check(access.KeepSearches); err != nil {
		return err
	}
	if text == "" {
		return s.Searches.Clear(ctx, actor.AccountID)
	}
	query, err := search.Parse(search.Query{Text: text})
	if err != nil {
		return err
	}
	return s.Searches.Remove(ctx, actor.AccountID, query.Text)
}

// Follow makes a published store a favourite.
func (s *Browsing) Follow(ctx context.Context, actor access.Actor, storeID uuid.UUID) error {
	if err := actor.Check(access.KeepFavourites); err != nil {
		return err
	}
	front, err := s.Storefronts.Get(ctx, storeID, s.Clock.Now())
	if err != nil {
		return err
	}
	return s.Favourites.Add(ctx, actor.AccountID, storeID, front.Now)
}

// Unfollow removes a favourite.
func (s *Browsing) Unfollow(ctx context.Context, actor access.Actor, storeID uuid.UUID) error {
	if err := actor.Check(access.KeepFavourites); err != nil {
		return err
	}
	return s.Favourites.Remove(ctx, actor.AccountID, storeID)
}

// Followed returns the customer's favourites that are published, the latest first.
func (s *Browsing) Followed(ctx context.Context, actor access.Actor, request page.Request) (page.List[catalogports.Storefront], error) {
	if err := actor.Check(access.KeepFavourites); err != nil {
		return page.List[catalogports.Storefront]{}, err
	}
	return s.Storefronts.FavouritesOf(ctx, actor.AccountID, s.Clock.Now(), request)
}
