package pgstore_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/pgstore/catalogpg"
	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
)

// firstRelease is a database with the first six migrations, and a bakery that opened from 18:00 to 02:00 on 9 March in Seoul.
// Its rows are written as plain SQL, since today's adapters cannot write them.
type firstRelease struct {
	*bakery
	person, product uuid.UUID
}

func newFirstRelease(t *testing.T) firstRelease {
	t.Helper()
	t.Parallel()
	released := fstest.MapFS{}
	names, err := fs.Glob(pgstore.Migrations.Files, "migrations/000[1-6]_*.sql")
	require.NoError(t, err)
	for _, name := range names {
		script, err := fs.ReadFile(pgstore.Migrations.Files, name)
		require.NoError(t, err)
		released[name] = &fstest.MapFile{Data: script}
	}
	db := postgrestest.New(t, postgres.Migrations{Name: pgstore.Migrations.Name, Files: released})
	r := firstRelease{person: uuid.New(), product: uuid.New(), bakery: &bakery{
		t: t, db: db, orders: &orderingpg.Orders{DB: db}, offers: &catalogpg.Offers{DB: db},
	}}
	r.day.StoreID, r.day.Date = uuid.New(), "2026-03-09"
	r.exec(`
		INSERT INTO accounts VALUES (?1, 'seller', 'google', '1', NULL, NULL, 'ko', '', false, '', NULL, NULL, now());
		INSERT INTO stores VALUES (?0, ?1, 'published', '', '', 'Bakery', '', '02-555-0100', '', '12 Poeun-ro', '', '서울', '마포구', '망원동',
			37.5, 126.9, '', NULL, '', '', '', '', '', '', '', '', 'Asia/Seoul', '[]', '[]', false, 'refund', now(), NULL, NULL, '[]', '', '', '', '');
		INSERT INTO business_days VALUES (?0, '2026-03-09', '2026-03-09 18:00+09', '2026-03-09 20:00+09', '2026-03-10 01:00+09', '2026-03-10 02:00+09', NULL, '');
		INSERT INTO products VALUES (?2, ?0, 'Bread', 'bread', '', 'bakery', '{}', '{egg}', 1000, 0, '[]', 9, NULL, now(), NULL);
		INSERT INTO offers VALUES (?0, '2026-03-09', ?2, 9, 0, 0)`)
	return r
}

// exec has the store, the person and the product as its first three arguments.
func (r firstRelease) exec(statement string, args ...any) {
	r.t.Helper()
	_, err := r.db.Conn(r.t.Context()).ExecContext(r.t.Context(), statement, append([]any{r.day.StoreID, r.person, r.product}, args...)...)
	require.NoError(r.t, err)
}

// sell stores an order of 3 units at 1,000 KRW, of which one was refunded at 19:30 and paid back at 19:31.
func (r firstRelease) sell(paymentID string, status order.Status) uuid.UUID {
	id := uuid.New()
	r.exec(`
		INSERT INTO orders (id, payment_id, customer_id, store_id, business_date, store_name, status, lines, total, placed_at, pickup_starts_at,
			pickup_ends_at, closes_at, paid_at, captured_at, due_at, ended_at, checkouts, charged, refund_status, refund_total, refunded,
			settled_outside, refund_reason, refund_error_kind, refund_error_detail, timeline, version)
		SELECT ?3, ?4, ?1, ?0, business_date, 'Bakery', ?5,
			jsonb_build_array(jsonb_build_object('product_id', ?2, 'name', 'Bread', 'quantity', 3, 'unit_price', 1000, 'refunded_units', 1)),
			3000, opens_at, pickup_starts_at, pickup_ends_at, closes_at, opens_at, opens_at, CASE WHEN ?6 THEN pickup_ends_at END,
			CASE WHEN NOT ?6 THEN pickup_ends_at END, 1, 3000, 'completed', 1000, 1000, 0, 'seller_refunded', '', '',
			'[{"at": "2026-03-09T10:31:00Z", "event": "refund_completed", "actor": "system", "amount": 1000}]', 1
		FROM business_days;
		UPDATE offers SET sold = sold + 3 WHERE ?5 <> 'cancelled'`, id, paymentID, status, status.Open())
	r.record(paymentID, "sale", "2026-03-09 18:00+09", 3)
	r.record(paymentID, "refund", "2026-03-09 19:30+09", 1)
	return id
}

func (r firstRelease) record(paymentID, kind, at string, units int) {
	r.exec(`
		INSERT INTO sales_ledger (kind, recorded_at, store_id, business_date, order_id, payment_id, product_id, product_name, units, unit_price, amount)
		SELECT ?4, ?5, ?0, business_date, id, payment_id, ?2, 'Bread', ?6, 1000, ?6 * 1000 FROM orders WHERE payment_id = ?3`, paymentID, kind, at, units)
}

func (r firstRelease) upgrade() {
	require.NoError(r.t, r.db.Migrate(r.t.Context(), pgstore.Migrations))
}

func (b *bakery) brokenStockRules() (rules []string) {
	offers, err := (&financepg.AuditRecords{DB: b.db}).Offers(b.t.Context(), b.day.StoreID, audit.Period{})
	require.NoError(b.t, err)
	require.NotEmpty(b.t, offers)
	for _, offer := range offers {
		for _, violation := range offer.Check() {
			rules = append(rules, violation.Rule)
		}
	}
	return rules
}

func TestOrdersOfTheFirstReleaseGetTheTermsThatAreKnownAndCancelRightly(t *testing.T) {
	r, ctx := newFirstRelease(t), t.Context()
	open, ended := r.sell("OPEN", order.Paid), r.sell("ENDED", order.Cancelled)
	r.upgrade()

	state, err := r.orders.Get(ctx, ended)
	require.NoError(t, err)
	assert.Zero(t, state.StoreAddress)
	assert.Empty(t, state.StorePhone+string(state.NoShowPolicy))

	o, err := r.orders.Lock(ctx, open)
	require.NoError(t, err)
	state = o.State()
	assert.Equal(t, []string{"refund", "02-555-0100", "12 Poeun-ro"}, []string{string(state.NoShowPolicy), state.StorePhone, state.StoreAddress.Street})
	assert.Nil(t, state.Lines[0].Allergens)

	require.NoError(t, o.CancelByCustomer("", state.PickupStartsAt))
	effects, _ := o.Flush()
	require.NoError(t, r.orders.Save(ctx, o.State()))
	require.NoError(t, r.move(ctx, effects.Moves...))
	assert.Equal(t, 8, r.levels()[0].Available())
	assert.Empty(t, r.brokenStockRules())
}

func TestAnUnpaidOrderOfTheFirstReleaseGetsTheAllergensDeclaredNow(t *testing.T) {
	r := newFirstRelease(t)
	held := r.sell("HELD", order.Held)
	r.exec("UPDATE orders SET paid_at = NULL")
	r.upgrade()

	state, err := r.orders.Get(t.Context(), held)
	require.NoError(t, err)
	assert.Equal(t, []food.Allergen{"egg"}, state.Lines[0].Allergens)
}

func TestAStoredAnswerGainsWhatIsLeftAndLosesWhatIsErased(t *testing.T) {
	r, ctx := newFirstRelease(t), t.Context()
	r.exec(`INSERT INTO idempotency_keys VALUES ('seller', 'refund', '', convert_to('{"store_id":"' || ?0 || '","store_name":"Bakery","status":"paid",' ||
		'"lines":[{"quantity":3,"refunded_units":1}],"timeline":[{"event":"paid","note":"a note"}],"customer_id":"' || ?1 || '"}', 'UTF8'), '2999-01-01')`)
	r.upgrade()
	eraser := &pgstore.IdempotencyKeys{DB: r.db}
	field := func(name string) string {
		success, _, err := (&pgstore.IdempotencyKeys{DB: r.db}).Find(ctx, ports.IdempotencyKey{Caller: "seller", Key: "refund"}, fixture.Noon)
		require.NoError(t, err)
		var answer map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(success.Answer, &answer))
		return string(answer[name])
	}
	assert.JSONEq(t, `[{"quantity": 3, "refunded_units": 1, "quantity_left": 2}]`, field("lines"))

	require.NoError(t, eraser.EraseAccount(ctx, r.person))
	assert.JSONEq(t, `[{"event": "paid"}]`, field("timeline"))
	assert.Equal(t, `"Bakery"`, field("store_name"))

	require.NoError(t, eraser.EraseStore(ctx, r.day.StoreID))
	assert.Equal(t, []string{`""`, `""`, "null"}, []string{field("store_name"), field("store_phone"), field("store_address")})
}

func TestAStoredOrderGainsTheActionsOfItsCaller(t *testing.T) {
	r, seller := newFirstRelease(t), uuid.NewString()
	refunded := func(status string, amount int) string {
		return fmt.Sprintf(`"customer_id":"%s","status":"%s","refund":{"amount":%d}`, r.person, status, amount)
	}
	cases := []struct{ caller, fields, want string }{
		{r.person.String(), `"status":"held","refund":null`, `["pay", "cancel"]`},
		{seller, refunded("paid", 1000), `["accept", "redeem", "cancel", "refund"]`},
		{seller, refunded("completed", 3000), `[]`},
		{seller, refunded("cancelled", 3000), `[]`},
		{"operator:support", refunded("accepted", 1000), `["refund"]`},
	}
	for i, c := range cases {
		answer := fmt.Sprintf(`{"store_id":"%s","total":3000,"lines":[{"quantity":3,"refunded_units":0}],"timeline":[],%s}`, r.day.StoreID, c.fields)
		_, err := r.db.Exec(t.Context(), "INSERT INTO idempotency_keys VALUES ($1, $2, '', $3, '2999-01-01')", c.caller, fmt.Sprint(i), []byte(answer))
		require.NoError(t, err)
	}
	r.upgrade()

	for i, c := range cases {
		success, _, err := (&pgstore.IdempotencyKeys{DB: r.db}).Find(t.Context(), ports.IdempotencyKey{Caller: c.caller, Key: fmt.Sprint(i)}, fixture.Noon)
		require.NoError(t, err)
		var answer struct{ Actions json.RawMessage }
		require.NoError(t, json.Unmarshal(success.Answer, &answer))
		assert.JSONEq(t, c.want, string(answer.Actions), c.fields)
	}
}

func TestTheAuditFindsARefundedUnitThatWentBackOnSale(t *testing.T) {
	b, ctx := newBakery(t), t.Context()
	offer := b.offer(6)
	cancelAfterRefundingOne := func(writtenOff int) {
		o := fixture.Paid(t, b.conditions(), 3, offer)
		require.NoError(t, o.RefundUnits(new(fixture.Basket(t, 1, offer)), order.BySeller, "", fixture.Noon))
		require.NoError(t, o.CancelByCustomer("", b.day.PickupStartsAt))
		effects, _ := o.Flush()
		b.add(o)
		b.book(ctx, effects.Ledger...)
		require.NoError(t, b.move(ctx, stock.Move{ProductID: offer.ProductID, Sold: 3}))
		require.NoError(t, b.move(ctx, stock.Move{ProductID: offer.ProductID, Sold: -3, Quantity: -writtenOff}))
	}

	cancelAfterRefundingOne(1)
	assert.Empty(t, b.brokenStockRules())
	cancelAfterRefundingOne(0)
	require.NoError(t, b.move(ctx, stock.Move{ProductID: offer.ProductID, Quantity: -1}), "a seller's adjustment hides nothing")
	assert.Equal(t, []string{"refunded_units_back_on_sale"}, b.brokenStockRules())
}

func TestAnUpgradeRebuildsTheSearchKeysAndNumbersTheOrders(t *testing.T) {
	r := newFirstRelease(t)
	r.exec(`UPDATE stores SET name = 'Baker’s Café'; UPDATE products SET name = '소금빵'`)
	id := r.sell("A", order.Accepted)

	r.upgrade()

	for _, query := range []search.Query{
		{Text: "baker's cafe"}, {Text: "ㅅㄱㅃ"}, {Text: "마포구 망원"}, {Bname: "망원동"}, {InStock: true, ExcludedAllergens: []food.Allergen{"soy"}},
	} {
		assert.Equal(t, []string{"Baker’s Café"}, names(r.search(query)), "%+v", query)
	}
	found, err := r.orders.IDsOfNumber(t.Context(), order.NumberOf(id))
	require.NoError(t, err)
	assert.Equal(t, []uuid.UUID{id}, found)

	unnumbered, archived := &orderingpg.UnnumberedOrders{DB: r.db}, id
	archived[0]++ // It has the same number.
	require.NoError(t, unnumbered.Number(t.Context(), []uuid.UUID{id, archived}))
	after, anyLeft, err := unnumbered.After(t.Context())
	assert.Equal(t, []any{archived, true, nil}, []any{after, anyLeft, err})
	require.NoError(t, unnumbered.Number(t.Context(), nil))
	_, anyLeft, _ = unnumbered.After(t.Context())
	assert.False(t, anyLeft)
	found, _ = r.orders.IDsOfNumber(t.Context(), order.NumberOf(archived))
	assert.ElementsMatch(t, []uuid.UUID{id, archived}, found)
}

func TestAPausedStoreOfTheFirstReleaseNeedsNoReviewAndItsCustomersAreFoundByPhone(t *testing.T) {
	r, ctx := newFirstRelease(t), t.Context()
	r.exec(`
		UPDATE stores SET status = 'draft';
		UPDATE accounts SET role = 'customer';
		INSERT INTO profiles VALUES (?1, '', '+82 10-1234-5678', '[]', '[]', '[]', '[]')`)
	r.upgrade()

	assert.True(t, apptest.Must((&catalogpg.Stores{DB: r.db}).Get(ctx, r.day.StoreID))(t).Vetted)
	assert.Len(t, apptest.Must((&identitypg.Customers{DB: r.db}).Find(ctx, identityports.CustomerQuery{Phone: "010-1234-5678"}, 5))(t), 1)
}
