package importing

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/domain/store"
)

var (
	flawUnknownStore = &sheet.Flaw{Code: sheet.UnknownStore, Message: "names no store of yours"}
	flawUnclearStore = &sheet.Flaw{Code: sheet.UnclearStore, Message: "is the external_id of stores of several owners; use the store_id"}
	flawRole         = &sheet.Flaw{Code: sheet.NotAllowed, Message: "your role may not change this store"}
	flawLostZeros    = &sheet.Flaw{Code: sheet.LostZeros, Message: "is a stored code without its leading zeros; format the column as text and type them again"}
)

// branch is a store, stored or new, and what the book says about it.
type branch struct {
	stored store.State
	role   access.Role
	// code and name are as they will be.
	code, name  string
	row         *sheet.Row
	productRows []sheet.Row
	edit        Edit
}

func (b *branch) isNew() bool { return b.stored.ID == uuid.Nil }

func (b *branch) editable() bool {
	return b.role.Has(access.EditStore) && b.role.Has(access.EditProducts)
}

// branches finds stores by what a cell says.
type branches struct {
	all    []*branch
	byID   map[string]*branch
	byCode map[string][]*branch
}

func branchesOf(facts Facts) *branches {
	found := &branches{byID: map[string]*branch{}}
	for _, shop := range facts.Stores {
		b := &branch{stored: shop, role: facts.Roles[shop.ID], code: shop.ExternalID, name: shop.Name, edit: Edit{StoreID: shop.ID}}
		found.all = append(found.all, b)
		found.byID[shop.ID.String()] = b
	}
	found.indexCodes()
	return found
}

func (s *branches) indexCodes() {
	s.byCode = map[string][]*branch{}
	for _, b := range s.all {
		if b.code != "" {
			s.byCode[b.code] = append(s.byCode[b.code], b)
		}
	}
}

// find takes an external id or an id. If it returns neither a store nor a flaw, the code is free.
func (s *branches) find(code string) (*branch, *sheet.Flaw) {
	found := s.byCode[code]
	if b := s.byID[strings.ToLower(code)]; b != nil {
		found = []*branch{b}
	}
	switch {
	case len(found) > 1:
		return nil, flawUnclearStore
	case len(found) == 1 && !found[0].editable():
		return nil, flawRole
	case len(found) == 1:
		return found[0], nil
	case slices.ContainsFunc(withZeros(code), func(padded string) bool { return s.byCode[padded] != nil }):
		return nil, flawLostZeros
	}
	return nil, sheet.CheckCode(code)
}

// named returns the stores of a product's row. The whole cell is tried first, since an external id may have a comma, or be "all".
func (s *branches) named(row sheet.Row) (named []*branch, _ *sheet.Flaw) {
	cell := row.Text(sheet.Store)
	codes, all := row.StoreCodes()
	switch {
	case s.byCode[cell] != nil:
		codes = []string{cell}
	case all, cell == "" && len(s.all) == 1:
		if named = slices.DeleteFunc(slices.Clone(s.all), func(b *branch) bool { return !b.editable() }); len(named) == 0 {
			return nil, flawUnknownStore
		}
		return named, nil
	case len(codes) == 0:
		return nil, &sheet.Flaw{Code: sheet.Required, Message: "must not be empty: give the store's external_id, or * for all stores"}
	}
	for _, code := range slices.Compact(slices.Sorted(slices.Values(codes))) {
		b, flaw := s.find(code)
		if b == nil {
			return nil, cmp.Or(flaw, flawUnknownStore)
		}
		named = append(named, b)
	}
	return named, nil
}

// withZeros returns what a code may have been before a spreadsheet took it for a number.
func withZeros(code string) (padded []string) {
	const longestBarcode = 14
	if code == "" || code[0] == '0' || strings.Trim(code, "0123456789") != "" {
		return nil
	}
	for len(code) < longestBarcode {
		code = "0" + code
		padded = append(padded, code)
	}
	return padded
}

// StoreCodes says how an export names each store: by its external id, unless that is missing or does not tell it from the others.
func StoreCodes(shops []store.State) map[uuid.UUID]string {
	known, codes := branchesOf(Facts{Stores: shops}), map[uuid.UUID]string{}
	for _, shop := range shops {
		if codes[shop.ID] = shop.ID.String(); len(known.byCode[shop.ExternalID]) == 1 && known.byID[strings.ToLower(shop.ExternalID)] == nil {
			codes[shop.ID] = shop.ExternalID
		}
	}
	return codes
}
