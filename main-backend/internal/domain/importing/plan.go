package importing

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/fault"
)

// Facts are what a plan is made against.
type Facts struct {
	// Stores has every store at which the sender has a role, oldest first.
	Stores []store.State
	Roles  access.Grants
	// IsAccount is false for an API key.
	IsAccount bool
	Now       time.Time
	// Vetting answers for a registration number.
	Vetting func(number string) (store.Vetting, error)
	// Products returns those of a store that have any of the ids or SKUs.
	Products func(storeID uuid.UUID, ids []uuid.UUID, skus []string) ([]food.State, error)
}

// mayAddStores leaves out someone who only works at others' stores: a mistyped code would give them a store of their own.
func (f Facts) mayAddStores() bool {
	return f.IsAccount && (len(f.Roles) == 0 || slices.Contains(slices.Collect(maps.Values(f.Roles)), access.Owner))
}

// Plan is what a book would do.
type Plan struct {
	Language account.Language
	Counts
	// Changes are the Edits as people read them.
	Changes            []Change
	Edits              []Edit
	Problems, Warnings []sheet.Problem
	// StoreIDs are the stored ones that the book names.
	StoreIDs []uuid.UUID
}

// Counts sum a plan up.
type Counts struct {
	Stores, Products Tally
	Errors           int
}

// Total counts the stores and products that are written.
func (c Counts) Total() int {
	return c.Stores.Created + c.Stores.Changed + c.Products.Created + c.Products.Changed
}

// Tally counts stores or products.
type Tally struct{ Created, Changed, Unchanged int }

// Change is a store or a product that would be created or changed.
type Change struct {
	Sheet string
	Row   int
	Kind  sheet.Kind
	// StoreID and ProductID are zero for what is new.
	StoreID, ProductID    uuid.UUID
	ExternalID, StoreName string
	SKU, ProductName      string
	IsNew                 bool
	// NeedsReview says that a new name or registration is shown only once an operator has approved it.
	NeedsReview bool
	Differences []sheet.Difference
}

// Edit is all that happens at one store.
type Edit struct {
	// StoreID is zero for a new store.
	StoreID uuid.UUID
	// Details is nil if only products change.
	Details  *store.Details
	Seen     revision.Seen
	Products []food.Edit
}

// digest leaves out the names that only label a change.
func (p Plan) digest() []byte {
	sum := sha256.New()
	for _, c := range p.Changes {
		_, _ = fmt.Fprintf(sum, "%q %d %s %s %t %q\n", c.Sheet, c.Row, c.StoreID, c.ProductID, c.NeedsReview, c.Differences) // A hash does not fail.
	}
	return sum.Sum(nil)
}

// planner holds a plan while it is made.
type planner struct {
	Facts
	plan Plan
	*branches
	// reported keeps a cell from being listed once for each store or weekday.
	reported map[cellID]bool
	// textBytes counts the long texts that the plan holds.
	textBytes int
}

type cellID struct {
	sheet string
	row   int
	field sheet.Key
}

// Make works out what the book would do, by the same rules as single edits. It changes nothing.
func Make(book sheet.Book, facts Facts, language account.Language) (Plan, error) {
	p := planner{Facts: facts, branches: branchesOf(facts), reported: map[cellID]bool{}}
	p.plan = Plan{Language: language, Problems: slices.Clone(book.Problems), Warnings: book.Warnings}
	if err := p.planStores(book.Rows(sheet.Stores)); err != nil {
		return Plan{}, err
	}
	if err := p.planProducts(book.Rows(sheet.Products)); err != nil {
		return Plan{}, err
	}
	for _, b := range p.all {
		if b.edit.Details != nil || len(b.edit.Products) > 0 {
			p.plan.Edits = append(p.plan.Edits, b.edit)
		}
		if !b.isNew() && b.editable() && (b.row != nil || len(b.productRows) > 0) {
			p.plan.StoreIDs = append(p.plan.StoreIDs, b.stored.ID)
		}
	}
	slices.SortStableFunc(p.plan.Problems, func(a, b sheet.Problem) int { return cmp.Or(cmp.Compare(a.Sheet, b.Sheet), a.Row-b.Row) })
	p.plan.Errors = len(p.plan.Problems)
	p.plan.Problems = p.plan.Problems[:min(p.plan.Errors, MaxProblems)]
	return p.plan, nil
}

// report keeps the first problem of each cell.
func (p *planner) report(problems ...sheet.Problem) {
	for _, problem := range problems {
		if id := (cellID{problem.Sheet, problem.Row, problem.Field}); !p.reported[id] {
			p.reported[id] = true
			p.plan.Problems = append(p.plan.Problems, problem)
		}
	}
}

// refusals places what the rules of a store or a product have said.
func refusals(row sheet.Row, err error) []sheet.Problem {
	refusal, refused := errors.AsType[*fault.Error](err)
	switch {
	case !refused:
		return nil
	case errors.Is(err, store.ErrSuspended):
		return []sheet.Problem{row.Problem(sheet.Name, &sheet.Flaw{Code: sheet.StoreSuspended, Message: "a suspended store keeps its name, phone, address and registration"})}
	case errors.Is(err, food.ErrRetired):
		return []sheet.Problem{row.Problem(sheet.ProductID, &sheet.Flaw{Code: sheet.ProductRetired, Message: "is retired; clear this cell to add it as a new product"})}
	}
	return row.Refused(refusal.Fields)
}

func (p *planner) record(tally *Tally, change Change) {
	switch {
	case len(change.Differences) == 0:
		tally.Unchanged++
		return
	case change.IsNew:
		tally.Created++
	default:
		tally.Changed++
	}
	p.plan.Changes = append(p.plan.Changes, change)
}

func repeats(first sheet.Row) *sheet.Flaw {
	return &sheet.Flaw{Code: sheet.RepeatedRow, Message: fmt.Sprintf("names the same one as row %d", first.Number)}
}
