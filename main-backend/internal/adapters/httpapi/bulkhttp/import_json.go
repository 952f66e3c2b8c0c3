package bulkhttp

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/bulk"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/platform/convert"
)

// Import is a preview, and later its outcome.
type Import struct {
	ID        uuid.UUID        `json:"id" format:"uuid"`
	Status    importing.Status `json:"status" enum:"invalid,ready,applying,applied,failed" doc:"Nothing has changed unless it is applied"`
	Failure   string           `json:"failure,omitempty" example:"import_outdated" doc:"The error code that made it fail"`
	Stores    ImportTally      `json:"stores"`
	Products  ImportTally      `json:"products" doc:"A row counts once for each of its stores"`
	Errors    int              `json:"errors"`
	Warnings  []ImportProblem  `json:"warnings" doc:"The first 100 columns, sheets or products that were left out"`
	Done      int              `json:"done" doc:"How many of the total have been written. They all show at once, at the end"`
	Total     int              `json:"total" doc:"The stores and products to create or change"`
	CreatedAt time.Time        `json:"created_at"`
	ExpiresAt time.Time        `json:"expires_at"`
}

// ImportTally counts stores or products.
type ImportTally struct {
	Created   int `json:"created"`
	Changed   int `json:"changed"`
	Unchanged int `json:"unchanged"`
}

// Fill implements app.Reply.
func (i *Import) Fill(saved bulk.Saved) { *i = presentImport(saved.State) }

func presentImport(s importing.State) Import {
	return Import{
		ID: s.ID, Status: s.Status, Failure: s.Failure, Stores: ImportTally(s.Stores), Products: ImportTally(s.Products), Errors: s.Errors,
		Warnings: convert.Slice(s.Warnings, presentProblem), Done: s.Done, Total: s.Total(), CreatedAt: s.CreatedAt.UTC(), ExpiresAt: s.ExpiresAt.UTC(),
	}
}

// ImportProblem is an error or a warning at a place in the file.
type ImportProblem struct {
	Sheet   string     `json:"sheet" doc:"Empty for CSV"`
	Row     int        `json:"row" doc:"As a spreadsheet numbers it, or 0"`
	Column  string     `json:"column" example:"F" doc:"Empty if the file lacks the column"`
	Field   sheet.Key  `json:"field" example:"list_price"`
	Heading string     `json:"heading" doc:"As the file has it"`
	Value   string     `json:"value" doc:"The cell's first 100 characters"`
	Code    sheet.Code `json:"code" example:"not_a_number"`
	Message string     `json:"message"`
}

func presentProblem(p sheet.Problem) ImportProblem { return ImportProblem(p) }

// ImportChange is a store or a product that is created or changed.
type ImportChange struct {
	Sheet       string             `json:"sheet"`
	Row         int                `json:"row"`
	Kind        string             `json:"kind" enum:"store,product"`
	Action      string             `json:"action" enum:"create,change"`
	StoreID     *uuid.UUID         `json:"store_id" format:"uuid" nullable:"true" doc:"Null for a new store"`
	ExternalID  string             `json:"external_id"`
	StoreName   string             `json:"store_name"`
	ProductID   *uuid.UUID         `json:"product_id" format:"uuid" nullable:"true"`
	SKU         string             `json:"sku"`
	ProductName string             `json:"product_name"`
	NeedsReview bool               `json:"needs_review" doc:"The new name or registration is shown once an operator has approved it"`
	Fields      []ImportDifference `json:"fields"`
}

// ImportDifference has a value as an export would, in the account's language.
type ImportDifference struct {
	Field sheet.Key `json:"field" example:"list_price"`
	Old   string    `json:"old"`
	New   string    `json:"new"`
}

func presentChange(c importing.Change) ImportChange {
	shown := ImportChange{
		Sheet: c.Sheet, Row: c.Row, Kind: "product", Action: "change", StoreID: convert.OrNull(c.StoreID), ExternalID: c.ExternalID, StoreName: c.StoreName,
		ProductID: convert.OrNull(c.ProductID), SKU: c.SKU, ProductName: c.ProductName, NeedsReview: c.NeedsReview,
		Fields: convert.Slice(c.Differences, func(d sheet.Difference) ImportDifference { return ImportDifference(d) }),
	}
	if c.Kind == sheet.Stores {
		shown.Kind = "store"
	}
	if c.IsNew {
		shown.Action = "create"
	}
	return shown
}
