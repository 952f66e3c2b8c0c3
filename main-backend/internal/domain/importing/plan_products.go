package importing

import (
	"strings"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/sheet"
)

// maxHeldText allows for each description before and after.
const maxHeldText = 2 * sheet.MaxTextBytes

func (p *planner) planProducts(rows []sheet.Row) error {
	if err := p.spread(rows); err != nil {
		return err
	}
	for _, b := range p.all {
		shelf, err := p.shelfOf(b)
		if err != nil {
			return err
		}
		for _, row := range b.productRows {
			if stored, key, flaw := shelf.claim(row); flaw != nil {
				p.report(row.Problem(key, flaw))
			} else {
				p.planProduct(b, row, stored)
			}
			if p.textBytes > maxHeldText {
				return sheet.ErrTooLarge
			}
		}
	}
	return nil
}

// spread gives each row to its stores, and applies the limits before any product is read.
func (p *planner) spread(rows []sheet.Row) error {
	var products, size int
	for _, row := range rows {
		named, flaw := p.named(row)
		if flaw != nil {
			p.report(row.Problem(sheet.Store, flaw))
		}
		products += max(1, len(named))
		size += len(named) * (len(strings.Join(row.Cells, "")) - len(row.Text(sheet.Store)))
		if products > sheet.MaxProducts || size > sheet.MaxTextBytes {
			return sheet.ErrTooLarge
		}
		for _, b := range named {
			b.productRows = append(b.productRows, row)
		}
	}
	return nil
}

// planProduct takes a nil stored for a new product.
func (p *planner) planProduct(b *branch, row sheet.Row, stored *food.State) {
	var before *food.Details
	edit := food.Edit{}
	if stored != nil {
		before, edit = &stored.Details, food.Edit{ID: stored.ID, Seen: revision.Seen{stored.Revision}}
	}
	typed, problems := row.ProductDetails(before)
	after, err := p.rehearse(stored, typed)
	if problems = append(problems, refusals(row, err)...); len(problems) > 0 {
		p.report(problems...)
		return
	}
	change := Change{
		Sheet: row.Sheet(), Row: row.Number, Kind: sheet.Products, StoreID: b.stored.ID, ExternalID: b.code, StoreName: b.name,
		ProductID: edit.ID, SKU: after.SKU, ProductName: after.Name, IsNew: stored == nil,
		Differences: sheet.ProductDifferences(before, &after, p.plan.Language),
	}
	if p.record(&p.plan.Products, change); len(change.Differences) == 0 {
		return
	}
	edit.Details = after
	b.edit.Products = append(b.edit.Products, edit)
	if p.textBytes += len(after.Description); before != nil {
		p.textBytes += len(before.Description)
	}
}

// rehearse returns the details as the product's rules would store them.
func (p *planner) rehearse(stored *food.State, typed food.Details) (food.Details, error) {
	if stored == nil {
		created, err := food.New(uuid.Nil, uuid.Nil, typed, p.Now)
		if err != nil {
			return typed, err
		}
		return created.State().Details, nil
	}
	if len(sheet.ProductDifferences(&stored.Details, &typed, p.plan.Language)) == 0 {
		return typed, nil
	}
	product := food.Restore(*stored)
	err := product.Edit(typed, nil)
	return product.State().Details, err
}
