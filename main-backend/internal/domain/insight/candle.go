package insight

import (
	"cmp"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
)

// Slot is one minute of one product.
type Slot struct {
	StoreID   uuid.UUID
	ProductID uuid.UUID
	Minute    time.Time
}

// Slot returns where the tick is counted.
func (t Tick) Slot() Slot {
	return Slot{StoreID: t.StoreID, ProductID: t.ProductID, Minute: t.Minute()}
}

// Trade is a sale's price, with what puts sales in order.
type Trade struct {
	At    time.Time
	ID    int64
	Price money.KRW
}

func (t Trade) before(other Trade) bool {
	return cmp.Or(t.At.Compare(other.At), cmp.Compare(t.ID, other.ID)) < 0
}

// Candle is a slot's sales. Its prices are zero while it has only refunds.
type Candle struct {
	Open, Close    Trade
	High, Low      money.KRW
	Units          int64
	Revenue        money.KRW
	RefundedUnits  int64
	RefundedAmount money.KRW
}

// With returns the candle with one more tick. The result does not depend on the order in which ticks come.
func (c Candle) With(tick Tick) Candle {
	if tick.Kind == Refund {
		c.RefundedUnits += int64(tick.Units)
		c.RefundedAmount += tick.Amount
		return c
	}
	trade := Trade{At: tick.At, ID: tick.ID, Price: tick.UnitPrice}
	if c.Units == 0 {
		c.Open, c.Close, c.Low = trade, trade, trade.Price
	}
	if trade.before(c.Open) {
		c.Open = trade
	}
	if c.Close.before(trade) {
		c.Close = trade
	}
	c.High, c.Low = max(c.High, trade.Price), min(c.Low, trade.Price)
	c.Units += int64(tick.Units)
	c.Revenue += tick.Amount
	return c
}

// Interest is the demand for a product. Views includes SoldOutViews.
type Interest struct {
	Views         int64
	SoldOutViews  int64
	RefusedOrders int64
}

// With returns the counts with one more tick.
func (i Interest) With(tick Tick) Interest {
	switch tick.Kind {
	case Refusal:
		i.RefusedOrders++
	case SoldOutView:
		i.SoldOutViews++
		i.Views++
	default:
		i.Views++
	}
	return i
}
