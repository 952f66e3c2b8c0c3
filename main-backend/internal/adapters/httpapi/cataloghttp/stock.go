package cataloghttp

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) stockRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "setStock", Pattern: "PUT /seller/stores/{store_id}/stock",
		Summary: "Set what is left to sell: today, or before opening on the coming business day"}, r.setStock)
}

// StockCount says what is left of some products. The others stay as they are.
type StockCount struct {
	Items        []StockCountItem `json:"items" maxItems:"1000"`
	AsOf         time.Time        `json:"as_of,omitzero" required:"false" doc:"When it was counted; now, if left out. What has sold since is taken off, and a newer count is not undone"`
	BusinessDate calendar.Date    `json:"business_date,omitempty" doc:"The day that is meant, such as 2026-03-09. Without it, a count from the 2 hours after closing is of the day that has ended"`
}

// StockCountItem names its product by sku or by product_id.
type StockCountItem struct {
	SKU       string    `json:"sku,omitempty"`
	ProductID uuid.UUID `json:"product_id,omitzero" required:"false" format:"uuid"`
	Available int       `json:"available" doc:"Without the units that are held or sold, which always stay"`
	AsOf      time.Time `json:"as_of,omitzero" required:"false" doc:"In place of the message's"`
}

// CountedStock is the stock after a count.
type CountedStock struct {
	BusinessDate calendar.Date      `json:"business_date" format:"date"`
	Opened       bool               `json:"opened" doc:"False if that business day has not begun"`
	Items        []CountedStockItem `json:"items" doc:"In the order of the request"`
}

// CountedStockItem is one product's figures.
type CountedStockItem struct {
	SKU       *string       `json:"sku"`
	ProductID uuid.UUID     `json:"product_id" format:"uuid"`
	Outcome   stock.Outcome `json:"outcome" enum:"applied,outdated,retired,recalled" doc:"Only applied has changed anything"`
	Available int           `json:"available"`
	Quantity  int           `json:"quantity"`
	Held      int           `json:"held"`
	Sold      int           `json:"sold"`
	Reserved  int           `json:"reserved" doc:"The counted units that go to the waiting list, and so are not available"`
}

type setStockInput struct {
	httpapi.StorePath
	Body StockCount
}

func (r *Routes) setStock(ctx context.Context, in *setStockInput) (CountedStock, error) {
	items := convert.Slice(in.Body.Items, func(item StockCountItem) stock.Item { return stock.Item(item) })
	counted, err := r.Counting.Set(ctx, httpapi.Actor(ctx), in.StoreID, stock.Message{Items: items, AsOf: in.Body.AsOf, Date: in.Body.BusinessDate})
	return CountedStock{BusinessDate: counted.Date, Opened: counted.Opened, Items: convert.Slice(counted.Items, func(item catalog.CountedItem) CountedStockItem {
		return CountedStockItem{
			SKU: convert.OrNull(item.Product.SKU), ProductID: item.Product.ID, Outcome: item.Outcome,
			Available: item.Level.Available(), Quantity: item.Level.Quantity, Held: item.Level.Held, Sold: item.Level.Sold, Reserved: item.Level.Reserved,
		}
	})}, err
}
