package catalog

import (
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// SavedStore is a store after a write that can be repeated.
type SavedStore struct{ store.State }

// Subject implements app.Result.
func (s SavedStore) Subject() ports.Subject { return ports.Subject{StoreID: s.ID} }

// SavedProduct is a product after a write that can be repeated.
type SavedProduct struct{ food.State }

// Subject implements app.Result.
func (p SavedProduct) Subject() ports.Subject { return ports.Subject{StoreID: p.StoreID} }
