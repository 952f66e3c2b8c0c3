// Package insight turns sales and demand into candles, counts and advice.
package insight

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/stock"
)

const (
	// clockSkew is how far ahead of the consumer's clock another replica's may be.
	clockSkew = time.Minute
	// Memory is how long a tick's id is remembered. An older tick is skipped, since it could be a repeat.
	Memory = 48 * time.Hour

	maxUnits  = 1_000_000
	maxAmount = 1_000_000_000_000
)

// Stream is a sequence of ticks with a consumer of its own.
type Stream string

// The streams. Sales have the ledger behind them; demand has nothing, and is approximate.
const (
	Sales  Stream = "sales"
	Demand Stream = "demand"
)

// Streams lists them.
var Streams = []Stream{Sales, Demand}

// Kind is what a tick counts.
type Kind string

// The kinds of tick.
const (
	Sale        Kind = "sale"
	Refund      Kind = "refund"
	View        Kind = "view"
	SoldOutView Kind = "sold_out_view"
	Refusal     Kind = "refusal"
)

// Stream returns the stream that the kind travels on, or "" for an unknown kind.
func (k Kind) Stream() Stream {
	switch k {
	case Sale, Refund:
		return Sales
	case View, SoldOutView, Refusal:
		return Demand
	}
	return ""
}

// Tick is one thing that happened to a product. It names no customer.
type Tick struct {
	// ID is the ledger row's for sales, and random for demand.
	ID        int64
	Kind      Kind
	At        time.Time
	StoreID   uuid.UUID
	ProductID uuid.UUID
	Units     int
	UnitPrice money.KRW
	Amount    money.KRW
}

// Minute returns the start of the tick's minute.
func (t Tick) Minute() time.Time { return t.At.UTC().Truncate(time.Minute) }

// Check says why the tick must not be counted. StoreOf gives each known product's store.
func (t Tick) Check(stream Stream, storeOf map[uuid.UUID]uuid.UUID, now time.Time) error {
	switch store, known := storeOf[t.ProductID]; {
	case t.Kind.Stream() != stream:
		return fmt.Errorf("the kind %.20q is not one of this stream", t.Kind)
	case !known || store != t.StoreID:
		return errors.New("unknown product")
	case t.At.After(now.Add(clockSkew)):
		return errors.New("dated in the future")
	case t.ID <= 0 || t.At.IsZero():
		return errors.New("no id or no time")
	case stream == Sales && (t.Units < 0 || t.Units == 0 && t.Kind == Sale || t.Units > maxUnits || min(t.UnitPrice, t.Amount) < 0 || max(t.UnitPrice, t.Amount) > maxAmount):
		return errors.New("units or amounts out of range")
	}
	return nil
}

// FromLedger returns a tick for each stored entry that has a product.
func FromLedger(entries []ledger.Entry) []Tick {
	var ticks []Tick
	for _, e := range entries {
		if e.ProductID != uuid.Nil {
			ticks = append(ticks, Tick{
				ID: e.ID, Kind: Kind(e.Kind), At: e.At, StoreID: e.Day.StoreID, ProductID: e.ProductID,
				Units: e.Units, UnitPrice: e.UnitPrice, Amount: e.Amount,
			})
		}
	}
	return ticks
}

// Views returns the ticks for one look at a store's offers.
func Views(offers []stock.Offer, now time.Time) []Tick {
	ticks := make([]Tick, len(offers))
	for i, offer := range offers {
		if ticks[i] = demand(View, offer.Product.StoreID, offer.ProductID, now); offer.Available() == 0 {
			ticks[i].Kind = SoldOutView
		}
	}
	return ticks
}

// Refusals returns the ticks for one order that was refused for want of the products.
func Refusals(storeID uuid.UUID, productIDs []uuid.UUID, now time.Time) []Tick {
	ticks := make([]Tick, len(productIDs))
	for i, productID := range productIDs {
		ticks[i] = demand(Refusal, storeID, productID, now)
	}
	return ticks
}

func demand(kind Kind, storeID, productID uuid.UUID, now time.Time) Tick {
	return Tick{ID: rand.Int64() | 1, Kind: kind, At: now, StoreID: storeID, ProductID: productID}
}
