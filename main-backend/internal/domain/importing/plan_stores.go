package importing

import (
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/domain/store"
)

func (p *planner) planStores(rows []sheet.Row) error {
	if len(rows) > sheet.MaxStores {
		return sheet.ErrTooLarge
	}
	claimed := map[ownedCode]sheet.Row{}
	for _, row := range rows {
		b, key, flaw := p.storeOf(row)
		if flaw == nil {
			key, flaw = sheet.ExternalID, p.claimCode(b, row, claimed)
		}
		if flaw != nil {
			p.report(row.Problem(key, flaw))
			continue
		}
		if b.row = &row; b.isNew() {
			p.addStore(b, row)
		} else if err := p.changeStore(b, row); err != nil {
			return err
		}
	}
	p.indexCodes()
	return nil
}

// storeOf returns the store that a row is about, which may be new. A flaw comes with its column.
func (p *planner) storeOf(row sheet.Row) (*branch, sheet.Key, *sheet.Flaw) {
	key := sheet.StoreID
	if row.Text(key) == "" {
		key = sheet.ExternalID
	}
	b, flaw := p.find(row.Text(key))
	switch {
	case flaw != nil:
		return nil, key, flaw
	case b != nil && b.row != nil:
		return nil, key, repeats(*b.row)
	case b != nil:
		return b, key, nil
	case key == sheet.StoreID:
		return nil, key, &sheet.Flaw{Code: sheet.UnknownStore, Message: "names no store of yours; clear this cell to add a new store"}
	case row.Text(key) == "":
		return nil, key, &sheet.Flaw{Code: sheet.Required, Message: "must not be empty: it tells this store from the others"}
	case !p.mayAddStores():
		return nil, key, &sheet.Flaw{Code: sheet.NotAllowed, Message: "names no store of yours, and only an owner may add one"}
	}
	return &branch{role: access.Owner, code: row.Text(key)}, key, nil
}

// ownedCode is unique. The owner is zero for the sender.
type ownedCode struct {
	owner uuid.UUID
	code  string
}

func (b *branch) owned(code string) ownedCode {
	if b.role == access.Owner {
		return ownedCode{code: code}
	}
	return ownedCode{b.stored.SellerID, code}
}

// claimCode keeps two stores of one owner from having the same external id, also for a moment.
func (p *planner) claimCode(b *branch, row sheet.Row, claimed map[ownedCode]sheet.Row) *sheet.Flaw {
	code := row.Text(sheet.ExternalID)
	if code == "" || code == b.stored.ExternalID {
		return nil
	}
	if first, taken := claimed[b.owned(code)]; taken {
		return repeats(first)
	}
	if slices.ContainsFunc(p.byCode[code], func(other *branch) bool { return other.owned(code) == b.owned(code) }) {
		return &sheet.Flaw{Code: sheet.CodeTaken, Message: "belongs to another store"}
	}
	if slices.Contains(withZeros(code), b.stored.ExternalID) {
		return flawLostZeros
	}
	claimed[b.owned(code)] = row
	return nil
}

// addStore also notes a store that has problems, so that the rows of its products do not all say that it is unknown.
func (p *planner) addStore(b *branch, row sheet.Row) {
	p.all = append(p.all, b)
	typed, problems := row.StoreDetails(nil)
	created, err := store.New(uuid.Nil, uuid.Nil, typed, p.Now)
	if problems = append(problems, refusals(row, err)...); len(problems) > 0 || err != nil {
		p.report(problems...)
		return
	}
	p.recordStore(b, nil, created.State())
}

func (p *planner) changeStore(b *branch, row sheet.Row) error {
	before, shop := b.stored.AsTyped(), store.Restore(b.stored)
	typed, problems := row.StoreDetails(&before)
	if b.code = typed.ExternalID; len(sheet.StoreDifferences(&before, &typed, p.plan.Language)) > 0 {
		vetting, err := p.Vetting(typed.Registration.Number)
		if err != nil {
			return err
		}
		problems = append(problems, refusals(row, shop.Edit(typed, nil, vetting, p.Now))...)
	}
	if shop.State().AsTyped().Registration != before.Registration && !b.role.Has(access.EditRegistration) {
		problems = append(problems, row.Problem(sheet.RegistrationNumber,
			&sheet.Flaw{Code: sheet.NotAllowed, Message: "only the owner may change the business registration"}))
	}
	if p.report(problems...); len(problems) == 0 {
		p.recordStore(b, &before, shop.State())
	}
	return nil
}

func (p *planner) recordStore(b *branch, before *store.Details, after store.State) {
	details := after.AsTyped()
	b.code, b.name = details.ExternalID, details.Name
	change := Change{
		Sheet: b.row.Sheet(), Row: b.row.Number, Kind: sheet.Stores, StoreID: b.stored.ID, ExternalID: b.code, StoreName: b.name, IsNew: b.isNew(),
		NeedsReview: after.Review.Proposed != b.stored.Review.Proposed && after.Review.Status == store.ReviewPending,
		Differences: sheet.StoreDifferences(before, &details, p.plan.Language),
	}
	if p.record(&p.plan.Stores, change); len(change.Differences) > 0 {
		b.edit.Details, b.edit.Seen = &details, revision.Seen{b.stored.Revision}
	}
}
