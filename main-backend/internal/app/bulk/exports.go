package bulk

import (
	"context"
	"io"
	"iter"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/bulkports"
)

// Exports is how a seller takes stores and products out, in the form that an import takes in.
type Exports struct {
	Guard   *catalog.Guard
	Planner *Planner
	Turns   *Turns
	Files   bulkports.Files
}

// Selection says what to export.
type Selection struct {
	// StoreIDs is empty for all the stores that the actor may edit.
	StoreIDs []uuid.UUID
	// Example asks for a sample row in the place of the actor's own.
	Example  bool
	Language account.Language
}

// CSV returns a function that writes the stores or the products on sale. It reads the products as it goes.
func (s *Exports) CSV(ctx context.Context, actor access.Actor, kind sheet.Kind, wanted Selection) (func(context.Context, io.Writer) error, error) {
	from, err := s.Planner.admit(ctx, actor)
	if err != nil {
		return nil, err
	}
	table, err := s.tables(ctx, from, wanted)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, w io.Writer) error { return s.Files.WriteCSV(w, table(ctx, kind)) }, nil
}

// Workbook returns an XLSX file with a sheet of stores and a sheet of products.
func (s *Exports) Workbook(ctx context.Context, actor access.Actor, wanted Selection) ([]byte, error) {
	from, err := s.Planner.admit(ctx, actor)
	if err != nil {
		return nil, err
	}
	endTurn, err := s.Turns.take(ctx, from.accountID)
	if err != nil {
		return nil, err
	}
	defer endTurn()
	table, err := s.tables(ctx, from, wanted)
	if err != nil {
		return nil, err
	}
	return s.Files.Workbook([]sheet.Export{table(ctx, sheet.Stores), table(ctx, sheet.Products)})
}

func (s *Exports) tables(ctx context.Context, from sender, wanted Selection) (func(context.Context, sheet.Kind) sheet.Export, error) {
	if wanted.Example {
		return func(_ context.Context, kind sheet.Kind) sheet.Export { return sheet.Example(kind, wanted.Language) }, nil
	}
	if err := s.Guard.CheckAll(ctx, from.Actor, access.EditProducts, wanted.StoreIDs); err != nil {
		return nil, err
	}
	shops, err := s.Planner.stores(ctx, from.roles.StoreIDs())
	codes := importing.StoreCodes(shops)
	shops = slices.DeleteFunc(shops, func(shop store.State) bool {
		return !from.roles[shop.ID].Has(access.EditProducts) || len(wanted.StoreIDs) > 0 && !slices.Contains(wanted.StoreIDs, shop.ID)
	})
	return func(ctx context.Context, kind sheet.Kind) sheet.Export {
		rows := storeRows(shops, wanted.Language)
		if kind == sheet.Products {
			rows = s.productRows(ctx, shops, codes, wanted.Language)
		}
		return sheet.Export{Kind: kind, Language: wanted.Language, Rows: rows}
	}, err
}

func storeRows(shops []store.State, language account.Language) iter.Seq2[[]string, error] {
	return func(yield func([]string, error) bool) {
		for _, shop := range shops {
			if !yield(sheet.StoreCells(shop, language), nil) {
				return
			}
		}
	}
}

func (s *Exports) productRows(ctx context.Context, shops []store.State, codes map[uuid.UUID]string, language account.Language) iter.Seq2[[]string, error] {
	return func(yield func([]string, error) bool) {
		for _, shop := range shops {
			for product, err := range s.Planner.onSale(ctx, shop.ID) {
				if !yield(sheet.ProductCells(product, codes[shop.ID], shop.Name, language), err) {
					return
				}
			}
		}
	}
}
