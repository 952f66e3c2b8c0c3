package privacy

import (
	"context"
	"encoding/json"
	"maps"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export gives a person what is stored about them.
type Export struct {
	Clock     ports.Clock
	Orders    *OrderRecords
	Stores    catalogports.StoreErasure
	Searches  catalogports.RecentSearches
	Exporters []privacyports.Exporter
}

// Copy is a person's data at one time.
type Copy struct {
	At       time.Time
	Sections privacyports.Sections
}

// Get returns everything or fails, so that nobody takes a part for the whole.
func (s *Export) Get(ctx context.Context, actor access.Actor) (Copy, error) {
	if err := actor.Check(access.ManageAccount); err != nil {
		return Copy{}, err
	}
	orders, err := s.Orders.of(ctx, actor.AccountID)
	if err != nil {
		return Copy{}, err
	}
	person := privacyports.Person{AccountID: actor.AccountID}
	for _, o := range orders {
		person.OrderIDs = append(person.OrderIDs, o.ID)
	}
	if person.StoreIDs, err = s.Stores.NotErased(ctx, actor.AccountID); err != nil {
		return Copy{}, err
	}
	all := privacyports.Sections{}
	if all["orders"], err = s.Orders.encode(orders); err != nil {
		return Copy{}, err
	}
	if all["recent_searches"], err = s.searches(ctx, actor.AccountID); err != nil {
		return Copy{}, err
	}
	for _, exporter := range s.Exporters {
		sections, err := exporter.Export(ctx, person)
		if err != nil {
			return Copy{}, err
		}
		maps.Copy(all, sections)
	}
	return Copy{At: s.Clock.Now(), Sections: all}, nil
}

func (s *Export) searches(ctx context.Context, accountID uuid.UUID) ([]json.RawMessage, error) {
	texts, err := s.Searches.List(ctx, accountID)
	records := make([]json.RawMessage, len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		records[i], err = json.Marshal(map[string]string{"text": texts[i]})
	}
	return records, err
}
