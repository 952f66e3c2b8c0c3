package importing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/platform/convert"
)

// chain is an owner's stores 01 and B, each with the products 007 and bun.
type chain struct {
	importing.Facts
	products []food.State
}

func newChain(t *testing.T) *chain {
	c, owner := &chain{Facts: importing.Facts{Roles: access.Grants{}, IsAccount: true, Now: fixture.Noon}}, uuid.New()
	for _, code := range []string{"01", "B"} {
		shop := fixture.Store(t, owner).State()
		shop.ID, shop.ExternalID = uuid.New(), code
		c.Stores, c.Roles[shop.ID] = append(c.Stores, shop), access.Owner
		for _, sku := range []string{"007", "bun"} {
			details := fixture.ProductDetails(9900, 5)
			details.SKU = sku
			c.products = append(c.products, food.State{ID: uuid.New(), StoreID: shop.ID, Details: details})
		}
	}
	c.Vetting = func(string) (store.Vetting, error) { return store.Vetting{Required: true}, nil }
	c.Products = func(storeID uuid.UUID, ids []uuid.UUID, skus []string) ([]food.State, error) {
		return slices.DeleteFunc(slices.Clone(c.products), func(p food.State) bool {
			return p.StoreID != storeID || !slices.Contains(ids, p.ID) && !slices.Contains(skus, p.SKU)
		}), nil
	}
	return c
}

// plan takes rows whose cells are separated by bars.
func (c *chain) plan(t *testing.T, rows ...string) importing.Plan {
	t.Helper()
	var grid sheet.Grid
	for i, row := range rows {
		grid.Lines = append(grid.Lines, sheet.Line{Number: i + 1, Cells: strings.Split(row, "|")})
	}
	book, err := sheet.Read([]sheet.Grid{grid})
	require.NoError(t, err)
	plan, err := importing.Make(book, c.Facts, account.English)
	require.NoError(t, err)
	return plan
}

func problemsOf(plan importing.Plan) string {
	return strings.Join(convert.Slice(plan.Problems, func(p sheet.Problem) string { return fmt.Sprint(p.Column, p.Row, " ", p.Code) }), ", ")
}

func TestARowThatCouldMeanTwoThingsIsRefused(t *testing.T) {
	c := newChain(t)
	first, bread := c.Stores[0].ID.String(), c.products[0].ID.String()
	c.products[3].RetiredAt = fixture.Noon
	for _, rows := range [][]string{
		{"A2 lost_zeros", "external_id|name", "1|Name"},
		{"B2 lost_zeros", "store_id|external_id", first + "|1"},
		{"B2 code_taken", "store_id|external_id", first + "|B"},
		{"A3 repeated_row", "external_id|name", "B|One", "B|Two"},
		{"A2 required", "external_id|name", "|Name"},
		{"A2 unknown_store", "store_id|name", uuid.NewString() + "|Name"},
		{"A2 lost_zeros", "store|sku", "1|bun"},
		{"B2 lost_zeros", "store|sku", "*|7"},
		{"A2 required", "store|sku", "|bun"},
		{"B3 repeated_row", "store|sku", "*|007", "B|007"},
		{"B2 code_taken", "store|sku|product_id", "01|bun|" + bread},
		{"C2 unknown_product", "store|sku|product_id", "B||" + bread},
		{"C2 product_retired", "store|list_price|product_id", "B|500|" + c.products[3].ID.String()},
		{"C1 repeated_heading", "store|sku|상품 코드", "B|007|007"},
		{"2 missing_column", "store|sku|name|category|list_price|discount_percent", "B|new|Bun|bakery|500|0"},
		{"D2 no_heading", "store|sku|list_price", "B|007|9|900"},
	} {
		assert.Equal(t, rows[0], problemsOf(c.plan(t, rows[1:]...)), rows)
	}
}

func TestAnExportedRowCanBeGivenToMoreStores(t *testing.T) {
	c := newChain(t)

	plan := c.plan(t, "store|sku|list_price|product_id", "01, B|007|500|"+c.products[0].ID.String())

	require.Len(t, plan.Edits, 2)
	want := c.products[2].Details
	want.ListPrice, want.NutritionTags = 500, []food.NutritionTag{}
	assert.Equal(t, []food.Edit{{ID: c.products[2].ID, Details: want, Seen: revision.Seen{0}}}, plan.Edits[1].Products)
}

func TestAPreviewKnowsOfReviewsAndSuspensions(t *testing.T) {
	c := newChain(t)
	c.Stores[0].Vetted, c.Stores[1].Status = true, store.Suspended

	plan := c.plan(t, "external_id|name", "01|New name", "B|New name")

	assert.Equal(t, "B3 store_suspended", problemsOf(plan))
	require.Len(t, plan.Changes, 1)
	assert.True(t, plan.Changes[0].NeedsReview)

	c.Stores[0].Review = store.Review{Status: store.ReviewPending, Proposed: store.Identity{Name: "New name"}}
	assert.Equal(t, importing.Tally{Unchanged: 1}, c.plan(t, "external_id|name", "01|New name").Stores, "a name that waits for its review is not sent again")
}

func TestTwoOwnersMayUseTheSameExternalID(t *testing.T) {
	c := newChain(t)
	other := &c.Stores[1]
	other.SellerID, other.ExternalID, c.Roles[other.ID] = uuid.New(), "01", access.Manager

	assert.Equal(t, "A2 unclear_store", problemsOf(c.plan(t, "external_id|name", "01|Name")))
	assert.Equal(t, other.ID.String(), importing.StoreCodes(c.Stores)[other.ID])
}

func TestAnImportThatKeepsBeingCutShortIsGivenUp(t *testing.T) {
	assert.NoError(t, importing.Restore(importing.State{Attempt: 5}).CheckAttempt())
	assert.ErrorIs(t, importing.Restore(importing.State{Attempt: 6}).CheckAttempt(), importing.ErrGivenUp)
}
