package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/platform/keyring"
)

const (
	daysOfHistory  = 365
	ordersEachYear = 100
	// The busy store and the busy customer each have about a hundredth of all orders. Every other has the same number at any size.
	busy, ordinary = 1, 2
	// One order in refundEvery has been refunded.
	refundEvery = 47
)

// grownMarket is a stack with a year of trade behind it. Order n is the newer the higher n is, and the newest is two days old.
type grownMarket struct {
	*rig
	main, payment *rig
	history       *mongo.Collection
	background    []int64

	stores, customers, orders int
	// firstLive is the oldest order that is still in PostgreSQL.
	firstLive int

	shop             api.Shop
	held, paid, done api.Order
	buyer            api.Client
}

func growMarket(l *lab, stores int) *grownMarket {
	m := &grownMarket{rig: l.startStack(), stores: stores, customers: 5 * stores, orders: stores * ordersEachYear, background: []int64{}}
	m.firstLive = m.orders - m.orders*4/daysOfHistory
	m.history = must(mongo.Connect(options.Client().ApplyURI(m.info.MongoDBURL))).Database("lastcall").Collection("orders")
	m.shop, m.buyer = m.openShop(), m.newCustomer()
	buy := func() api.Order { return must(m.buyer.Order(m.ctx, must(m.buy(m.buyer, m.shop)).ID)) }
	archived := buy()
	m.paid, m.done = buy(), buy()
	for _, order := range []api.Order{archived, m.done} {
		must(m.shop.Seller.Redeem(m.ctx, m.shop.ID, order.PickupCode))
	}
	m.awaitQuiet()
	m.exec("UPDATE orders SET ended_at = now() - interval '8 days' WHERE id = $1", archived.ID)
	await("an order in the history", func() bool { return m.count("SELECT count(*) FROM orders WHERE id = $1", archived.ID) == 0 })
	m.held = must(m.buyer.PlaceOrder(m.ctx, m.shop.ID, api.Line{ProductID: m.shop.ProductIDs[0], Quantity: 1}))
	m.exec("UPDATE orders SET hold_expires_at = closes_at, due_at = closes_at WHERE id = $1", m.held.ID)
	m.copyCustomer(m.customers)

	m.stop(devstack.Services...)
	m.main, m.payment = m.meteredDatabase(devstack.MainBackend), m.meteredDatabase(devstack.PaymentBackend)
	m.db.Reset()
	filled := make(chan error, 1)
	go func() {
		var err error
		defer func() { filled <- err }()
		defer recoverFailure(&err)
		m.fillHistory()
		m.fillPayments()
	}()
	m.fillStores()
	m.fillOrders()
	m.fillBooks()
	m.fillSupport()
	m.fillFeed()
	check(<-filled)
	m.main.exec("VACUUM ANALYZE")
	m.payment.exec("VACUUM ANALYZE")
	progress("%d stores, %d business days and %d orders are stored", stores, m.main.count("SELECT count(*) FROM business_days"), m.orders)
	return m
}

func (m *grownMarket) close() {
	m.main.db.Close()
	m.payment.db.Close()
	_ = m.history.Database().Client().Disconnect(m.ctx)
}

func (m *grownMarket) stop(services ...devstack.Service) {
	for _, service := range services {
		must(m.Processes(string(service))).Stop()
	}
}

// restart also has every job make a pass.
func (m *grownMarket) restart(settings devstack.Settings) {
	m.stop(devstack.Services...)
	m.Override(settings)
	check(m.Resume(m.ctx))
}

// withoutIndexes builds a table's indexes after fill, which is much quicker than keeping them up.
func (r *rig) withoutIndexes(table string, fill func()) {
	indexes := must(pgx.CollectRows(must(r.db.Query(r.ctx, `
		SELECT indexname, indexdef FROM pg_indexes WHERE tablename = $1 AND indexname NOT IN (SELECT conname FROM pg_constraint)`, table)),
		pgx.RowToStructByPos[struct{ Name, Definition string }]))
	for _, index := range indexes {
		r.exec("DROP INDEX " + index.Name)
	}
	fill()
	for _, index := range indexes {
		r.exec(index.Definition)
	}
}

// fillStores sets the stores out on a grid, in districts of fifty.
func (m *grownMarket) fillStores() {
	db, side := m.main, city{stores: m.stores}.side()
	db.copyShop(m.shop, m.stores, m.stores, changes{
		"name_key": "'bakery' || n || 'x'", "sigungu_key": "'gu' || n / 50 || 'x'",
		"place_key":   "' gu' || n / 50 || 'x dong' || n / 10 || 'x'",
		"address_lat": fmt.Sprintf("37 + n / %d * %g", side, gridStep), "address_lng": fmt.Sprintf("127 + n %% %d * %g", side, gridStep),
	}, changes{
		"category": "CASE WHEN n < 5 THEN 'poke' ELSE category END", "nutrition_tags": "CASE WHEN n < 5 THEN '{vegan}' ELSE '{diet}' END::text[]",
		"allergens": "'{wheat}'::text[]",
	})
	store, ago := fmt.Sprint("n % ", m.stores), fmt.Sprintf("(%d - n / %d)", daysOfHistory, m.stores)
	days := changes{"store_id": storeIDs.sql(store), "business_date": "business_date - " + ago}
	for _, column := range []string{"opens_at", "pickup_starts_at", "pickup_ends_at", "closes_at"} {
		days[column] = column + " - make_interval(days => " + ago + ")"
	}
	db.withoutIndexes("business_days", func() { db.copyRow("business_days", "store_id", m.shop.ID, m.stores*daysOfHistory, days) })
	db.copyRow("offers", "store_id", m.shop.ID, m.stores*daysOfHistory, changes{
		"store_id": days["store_id"], "business_date": days["business_date"], "sells_until": "sells_until - make_interval(days => " + ago + ")",
		"product_id": productIDs.sql(store), "held": "0", "sold": "0", "archived_sold": "0",
	})
	db.exec(fmt.Sprintf("INSERT INTO favourites SELECT %s, %s, now() FROM generate_series(0, %d) n",
		customerIDs.sql("n / 3"), storeIDs.sql(store), 3*m.customers-1))
}

// party deals order n out to one of so many stores or customers. partySQL does the same.
func party(n, count, busyEvery int) int {
	if n%busyEvery == 0 {
		return busy
	}
	return n % count
}

func partySQL(n string, count, busyEvery int) string {
	return fmt.Sprintf("CASE WHEN (%[1]s) %% %[2]d = 0 THEN %[3]d ELSE (%[1]s) %% %[4]d END", n, busyEvery, busy, count)
}

func (m *grownMarket) age(n int) time.Duration {
	return time.Duration((2 + float64(m.orders-n)*(daysOfHistory-3)/float64(m.orders)) * float64(24*time.Hour))
}

// orderColumns are the changes that make a copy of any table's row belong to order n.
func (m *grownMarket) orderColumns(n string) changes {
	days := fmt.Sprintf("(2 + (%d - (%s)) * %d.0 / %[1]d)", m.orders, n, daysOfHistory-3)
	store := partySQL(n, m.stores, 101)
	columns := changes{
		"order_id": orderIDs.sql(n), "payment_id": "'COPY' || (" + n + ")", "pickup_code": "lpad((" + n + ")::text, 8, '0')",
		"store_id": storeIDs.sql(store), "product_id": productIDs.sql(store), "customer_id": customerIDs.sql(partySQL(n, m.customers, 103)),
		"business_date": "business_date - floor" + days + "::integer", "recorded_on": "recorded_on - floor" + days + "::integer",
	}
	for _, column := range []string{"placed_at", "ended_at", "captured_at", "closes_at", "recorded_at", "booked_at", "occurred_at", "announced_at", "created_at", "changed_at"} {
		columns[column] = column + " - " + days + " * interval '1 day'"
	}
	return columns
}

func with(base, more changes) changes {
	joined := maps.Clone(base)
	maps.Copy(joined, more)
	return joined
}

func refundedSQL(n string) changes {
	whenRefunded := func(then, otherwise string) string {
		return fmt.Sprintf("CASE WHEN (%s) %% %d = 0 THEN %s ELSE %s END", n, refundEvery, then, otherwise)
	}
	return changes{"refund_status": whenRefunded("'completed'", "'none'"), "refund_total": whenRefunded("100", "0"), "refunded": whenRefunded("100", "0")}
}

func (m *grownMarket) fillOrders() {
	db, all, n := m.main, m.orderColumns("n"), fmt.Sprint("n + ", m.firstLive)
	live, liveCount := m.orderColumns(n), m.orders-m.firstLive
	db.copyRow("orders", "id", m.done.ID, liveCount, with(with(live, refundedSQL(n)), changes{
		"id": live["order_id"], "timeline": "jsonb_set(timeline, '{-1,at}', to_jsonb(" + live["ended_at"] + "))",
	}))
	for _, table := range []string{"sales_ledger", "sales_tallies"} {
		db.withoutIndexes(table, func() { db.copyRow(table, "order_id", m.done.ID, m.orders, all) })
	}
	db.exec(fmt.Sprintf("INSERT INTO order_numbers SELECT %s FROM generate_series(0, %d) n ON CONFLICT DO NOTHING", all["order_id"], m.orders-1))
	recent := m.orderColumns(fmt.Sprint("n + ", m.orders-m.orders/5))
	db.copyRow("notices", "order_id", m.done.ID, m.orders/5, with(recent, changes{
		"id": "gen_random_uuid()", "account_id": recent["customer_id"], "position": "n + 1",
	}))
	db.exec(`
		SELECT setval('notice_positions', (SELECT max(position) + 1 FROM notices));
		INSERT INTO idempotency_keys
		SELECT customer_id, id, '', convert_to(json_build_object('customer_id', customer_id, 'store_id', store_id, 'timeline', timeline)::text, 'UTF8'),
			now() + interval '1 day', customer_id, store_id FROM orders;
		CREATE TEMPORARY TABLE minutes AS SELECT DISTINCT store_id, product_id, date_trunc('minute', recorded_at) AS minute FROM sales_ledger
		WHERE recorded_at < now() - interval '1 day';
		INSERT INTO demand_days SELECT DISTINCT product_id, date_trunc('day', minute), '{600}'::smallint[], '{9}'::integer[], '{0}'::integer[], '{0}'::integer[]
		FROM minutes WHERE minute < now() - interval '31 days';
		DELETE FROM minutes WHERE minute < now() - interval '30 days';
		INSERT INTO sales_candles SELECT *, 6930, minute, 1, 6930, minute, 1, 6930, 6930, 1, 6930, 0, 0 FROM minutes;
		INSERT INTO insight_minutes SELECT store_id, minute, true, 0, 1 FROM minutes;
		INSERT INTO insight_stores SELECT DISTINCT store_id, 1 FROM minutes;
		INSERT INTO demand_counts SELECT product_id, minute, 9, 0, 0 FROM minutes;
		DROP TABLE minutes`)
	for _, db := range []*rig{m.main, m.payment} {
		db.exec(fmt.Sprintf(`
			INSERT INTO operator_actions (operator, action, input, marks) SELECT 'on-call', 'audit', '', '{}' FROM generate_series(1, %[1]d);
			INSERT INTO processed_events SELECT 'payment.captured', n FROM generate_series(1, %[1]d) n;
			INSERT INTO dead_letters SELECT gen_random_uuid(), 'payment.captured', '', '', '[]', '', 1, 'discarded', now(), now(), 'on-call'
			FROM generate_series(1, %[1]d)`, m.stores))
	}
}

// fillHistory leaves the indexes to main-backend, which makes them when it starts.
func (m *grownMarket) fillHistory() {
	var document bson.D
	check(m.history.FindOne(m.ctx, bson.M{}).Decode(&document))
	check(m.history.Indexes().DropAll(m.ctx))
	batch, now := make([]bson.Raw, 0, 10_000), time.Now()
	var today, opened time.Time
	check(m.main.db.QueryRow(m.ctx, "SELECT business_date, opens_at FROM business_days WHERE store_id = $1", m.shop.ID).Scan(&today, &opened))
	for n := range m.firstLive {
		refundStatus := map[bool]string{true: "completed", false: "none"}[n%refundEvery == 0]
		values := bson.M{
			"_id": uuid.MustParse(orderIDs.id(n)), "payment_id": fmt.Sprint("COPY", n), "placed_at": now.Add(-m.age(n)), "refund_status": refundStatus,
			"pickup_code":   fmt.Sprintf("%08d", n),
			"business_date": today.AddDate(0, 0, -int(math.Ceil((m.age(n)-now.Sub(opened)).Hours()/24))).Format(time.DateOnly),
			"store_id":      uuid.MustParse(storeIDs.id(party(n, m.stores, 101))), "customer_id": uuid.MustParse(customerIDs.id(party(n, m.customers, 103))),
		}
		for i, field := range document {
			if value, changed := values[field.Key]; changed {
				document[i].Value = value
			}
		}
		if batch = append(batch, must(bson.Marshal(document))); len(batch) == cap(batch) || n == m.firstLive-1 {
			must(m.history.InsertMany(m.ctx, batch, options.InsertMany().SetOrdered(false)))
			batch = batch[:0]
		}
	}
}

// fillPayments gives every store the original's PortOne account, as the branches of a chain might have.
func (m *grownMarket) fillPayments() {
	var secrets struct {
		Key keyring.Key `json:"payment_encryption_key"`
	}
	check(json.Unmarshal(must(os.ReadFile(filepath.Join(m.home, "secrets.json"))), &secrets))
	db, ring, account := m.payment, keyring.New(keyring.Config{Keys: []keyring.Key{secrets.Key}}), "/"+m.shop.Merchant.PortoneStoreID
	var original keyring.Sealed
	check(db.db.QueryRow(m.ctx, "SELECT key_name, sealed_secrets FROM merchant_accounts").Scan(&original.KeyName, &original.Ciphertext))
	plain, sealed := must(ring.Open(original, m.shop.ID+account)), make([][]byte, m.stores)
	for n := range sealed {
		sealed[n] = ring.Seal(plain, storeIDs.id(n)+account).Ciphertext
	}
	db.copyRow("merchant_accounts", "store_id", m.shop.ID, m.stores, changes{"store_id": storeIDs.sql("n"), "reconcile_at": "now() + interval '1 day'"})
	db.exec("UPDATE merchant_accounts SET sealed_secrets = sealed FROM unnest($1::bytea[]) WITH ORDINALITY AS t (sealed, n) WHERE store_id = "+storeIDs.sql("n - 1"), sealed)

	columns := with(m.orderColumns("n"), refundedSQL("n"))
	columns["id"] = columns["payment_id"]
	db.withoutIndexes("payments", func() { db.copyRow("payments", "id", m.done.PaymentID, m.orders, columns) })
}
