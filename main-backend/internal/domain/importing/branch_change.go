package importing

import (
	"fmt"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// BranchChange is the same change for many stores. Each part that is nil is left as it is.
type BranchChange struct {
	StoreIDs []uuid.UUID
	Hours    calendar.Week
	Holidays *HolidayChange
	Products *ProductCopy
}

// HolidayChange replaces the holidays, unless Replace is nil, and then adds and removes some.
type HolidayChange struct{ Replace, Add, Remove []calendar.Date }

// ProductCopy gives the stores another one's products, matched by SKU.
type ProductCopy struct {
	From uuid.UUID
	// SKUs is empty for all.
	SKUs []string
	// KeepQuantities leaves a store's own daily quantity of a product that it has.
	KeepQuantities bool
}

// Book words the change as rows. Shops are the stores of StoreIDs, and source has the products on sale at the store that they are copied from.
func (c BranchChange) Book(shops []store.State, source []food.State) (book sheet.Book, _ error) {
	var bad fault.Fields
	if len(shops) == 0 {
		bad.Add("store_ids", "must not be empty")
	}
	if c.Hours == nil && c.Holidays == nil && c.Products == nil {
		bad.Add("hours", "is required unless holidays or products are given")
	}
	if c.Hours != nil || c.Holidays != nil {
		book.Tables = append(book.Tables, sheet.ScheduleTable(c.rescheduled(&bad, shops), c.Hours != nil, c.Holidays != nil))
	}
	if c.Products != nil {
		var copied []food.State
		var others []uuid.UUID
		copied, book.Warnings = c.Products.pick(&bad, source)
		for _, shop := range shops {
			if shop.ID != c.Products.From {
				others = append(others, shop.ID)
			}
		}
		if len(copied)*len(others) > sheet.MaxProducts {
			return book, sheet.ErrTooLarge
		} else if len(others) > 0 {
			book.Tables = append(book.Tables, sheet.CopyTable(copied, others, c.Products.KeepQuantities))
		}
	}
	return book, bad.Err()
}

func (c BranchChange) rescheduled(bad *fault.Fields, shops []store.State) []store.State {
	var week calendar.Week
	if c.Hours != nil {
		week = calendar.ParseWeek(bad, "hours", c.Hours)
	}
	var holidays HolidayChange
	if typed := c.Holidays; typed != nil {
		holidays = HolidayChange{parseDates(bad, "replace", typed.Replace), parseDates(bad, "add", typed.Add), parseDates(bad, "remove", typed.Remove)}
	}
	shops = slices.Clone(shops)
	for i := range shops {
		schedule := &shops[i].Schedule
		if schedule.Week = week; holidays.Replace != nil {
			schedule.Holidays = holidays.Replace
		}
		dates := slices.Compact(slices.Sorted(slices.Values(slices.Concat(schedule.Holidays, holidays.Add))))
		schedule.Holidays = slices.DeleteFunc(dates, func(date calendar.Date) bool { return slices.Contains(holidays.Remove, date) })
	}
	return shops
}

// parseDates keeps nil apart from an empty list.
func parseDates(bad *fault.Fields, list string, typed []calendar.Date) []calendar.Date {
	dates := slices.Clone(typed)
	for i := range dates {
		var err error
		dates[i], err = calendar.ParseDate(string(dates[i]))
		bad.Check(fmt.Sprintf("holidays.%s[%d]", list, i), err)
	}
	return dates
}

func (c ProductCopy) pick(bad *fault.Fields, source []food.State) (picked []food.State, warnings []sheet.Problem) {
	found := map[string]bool{}
	for _, sku := range c.SKUs {
		found[text.Normalize(sku)] = false
	}
	for _, product := range source {
		switch _, named := found[product.SKU]; {
		case product.SKU != "" && (named || len(c.SKUs) == 0):
			picked, found[product.SKU] = append(picked, product), true
		case len(c.SKUs) == 0:
			warnings = append(warnings, sheet.Problem{Field: sheet.SKU, Value: product.Name, Code: sheet.ProductSkipped, Message: "was left out, since it has no sku"})
		}
	}
	for i, sku := range c.SKUs {
		if !found[text.Normalize(sku)] {
			bad.Add(fmt.Sprintf("products.skus[%d]", i), "is not on sale at that store")
		}
	}
	return picked, warnings
}
