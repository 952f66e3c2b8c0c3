package sheet

import (
	"iter"
	"strings"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/store"
)

// Export is a table to be written. Its rows are read as they are needed.
type Export struct {
	Kind     Kind
	Language account.Language
	Rows     iter.Seq2[[]string, error]
}

// Example is a table with one row that shows how to fill it in.
func Example(kind Kind, language account.Language) Export {
	shop := store.State{Details: store.Details{
		ExternalID: "S001", Name: word{"Example branch", "예시 1호점"}.in(language), Phone: "02-555-0100",
		Address:  store.Address{PostalCode: "04011", Street: "포은로 12", Sido: "서울", Sigungu: "마포구", Bname: "망원동", Lat: 37.556, Lng: 126.905},
		Schedule: calendar.Schedule{Zone: calendar.Korea},
		Policy:   store.Policy{NoShow: store.KeepOnNoShow},
	}}
	for _, day := range calendar.Weekdays[:6] {
		shop.Schedule.Week = append(shop.Schedule.Week, calendar.DayHours{Weekday: day, Open: "10:00", PickupStart: "20:00", PickupEnd: "21:30", Close: "22:00"})
	}
	cells := StoreCells(shop, language)
	if kind == Products {
		cells = ProductCells(food.State{Details: food.Details{
			SKU: "P001", Name: word{"Example bread bag", "예시 빵 꾸러미"}.in(language), Category: "bakery", Allergens: []food.Allergen{"egg", "dairy", "wheat"},
			Pricing:       food.Pricing{ListPrice: 9900, DiscountPercent: 30, Markdowns: []food.Markdown{{MinutesBeforePickupEnd: 30, DiscountPercent: 50}}},
			DailyQuantity: 5, MaxPerCustomer: new(food.DefaultMaxPerCustomer),
		}}, shop.ExternalID, "", language)
	}
	return Export{Kind: kind, Language: language, Rows: func(yield func([]string, error) bool) { yield(cells, nil) }}
}

// ScheduleTable gives each store the weekly hours and the holidays that it has here, and says nothing else.
func ScheduleTable(shops []store.State, withHours, withHolidays bool) Table {
	keys := []Key{StoreID}
	if withHolidays {
		keys = append(keys, Holidays)
	}
	if withHours {
		for _, c := range hoursColumns() {
			keys = append(keys, c.key())
		}
	}
	table := Table{Kind: Stores}
	for _, key := range keys {
		table.Columns = append(table.Columns, Place{Key: key})
	}
	for i, shop := range shops {
		known := weekCells(shop.Schedule.Week, account.English)
		known[StoreID], known[Holidays] = shop.ID.String(), showDates(shop.Schedule.Holidays, account.English)
		line := Line{Number: i + 1}
		for _, key := range keys {
			line.Cells = append(line.Cells, known[key])
		}
		table.Lines = append(table.Lines, line)
	}
	return table
}

// CopyTable gives the products to each of the stores.
func CopyTable(products []food.State, storeIDs []uuid.UUID, keepQuantities bool) Table {
	table := Table{Kind: Products}
	for _, c := range productColumns {
		table.Columns = append(table.Columns, Place{Key: c.key(), OnlyForNew: keepQuantities && c.key() == DailyQuantity})
	}
	stores := strings.Join(uuid.UUIDs(storeIDs).Strings(), ",")
	for i, product := range products {
		table.Lines = append(table.Lines, Line{Number: i + 1, Cells: ProductCells(food.State{Details: product.Details}, stores, "", account.English)})
	}
	return table
}
