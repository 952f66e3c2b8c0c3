package main

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"lastcall/deploy/local/devstack/api"
	"lastcall/platform/accesstoken"
)

// series is a run of ids that Go, SQL and pgbench can each work out from a number.
type series string

const (
	customerIDs series = "00000001-0000-7000-8000-"
	storeIDs    series = "00000002-0000-7000-8000-"
	productIDs  series = "00000003-0000-7000-8000-"
	orderIDs    series = "00000004-0000-7000-8000-"

	// firstSerial gives every number the twelve digits that end an id.
	firstSerial = 100_000_000_000
)

func (s series) id(n int) string { return fmt.Sprint(s, firstSerial+n) }

func (s series) sql(n string) string {
	return fmt.Sprintf("('%s' || (%d + %s))::uuid", s, firstSerial, n)
}

func (r *rig) newCustomer() api.Client {
	return r.As(must(r.SignIn(r.ctx, api.Person{Role: api.Customer, Name: uuid.NewString()})).AccessToken)
}

// openShop goes through the API. The rows of the shop and its one product are the originals that large data sets are copied from.
func (r *rig) openShop() api.Shop {
	return must(r.OpenShop(r.ctx, api.Person{Role: api.Seller, Name: uuid.NewString()}, api.NoonBakery(time.Now()), api.Bread(100_000)))
}

// changes are SQL expressions by column. In them, n is the number of the copy.
type changes map[string]string

// copyRow makes copies 0 to count-1 of the one row whose column has the value.
func (r *rig) copyRow(table, column, value string, count int, changed changes) {
	columns := must(pgx.CollectRows(must(r.db.Query(r.ctx,
		"SELECT column_name FROM information_schema.columns WHERE table_name = $1 AND is_identity = 'NO' AND is_generated = 'NEVER'", table)),
		pgx.RowTo[string]))
	values := make([]string, len(columns))
	for i, name := range columns {
		if values[i] = changed[name]; values[i] == "" {
			values[i] = name
		}
	}
	// Foreign keys are not checked, which would take most of the time.
	r.exec(fmt.Sprintf(`BEGIN; SET LOCAL session_replication_role = replica;
		INSERT INTO %[1]s (%[2]s) SELECT %[3]s FROM (SELECT * FROM %[1]s WHERE %[4]s = '%[5]s' LIMIT 1) original, generate_series(0, %[6]d) n; COMMIT`,
		table, strings.Join(columns, ", "), strings.Join(values, ", "), column, value, count-1))
}

// copyShop makes open stores, among which the products are dealt out in turn.
func (r *rig) copyShop(original api.Shop, stores, products int, store, product changes) {
	owner := storeIDs.sql(fmt.Sprint("n % ", stores))
	store["id"], product["id"], product["store_id"] = storeIDs.sql("n"), productIDs.sql("n"), owner
	r.copyRow("stores", "id", original.ID, stores, store)
	r.copyRow("business_days", "store_id", original.ID, stores, changes{"store_id": storeIDs.sql("n")})
	r.copyRow("products", "id", original.ProductIDs[0], products, product)
	r.copyRow("offers", "product_id", original.ProductIDs[0], products, changes{"store_id": owner, "product_id": productIDs.sql("n")})
	r.exec("VACUUM ANALYZE stores, business_days, products, offers")
}

// copyCustomer makes customers with a verified e-mail address, like those who sign in with Google.
func (r *rig) copyCustomer(count int) {
	original := must(r.newCustomer().Me(r.ctx))
	r.copyRow("accounts", "id", original.ID, count, changes{"id": customerIDs.sql("n"), "subject": "'copy-' || n", "email": "n || '@example.com'"})
	r.exec("VACUUM ANALYZE accounts")
}

// customerTokens signs in the first copies with the stack's own key.
func (r *rig) customerTokens(count int) []string {
	var secrets struct {
		Key accesstoken.SigningKey `json:"token_signing_key"`
	}
	check(json.Unmarshal(must(os.ReadFile(filepath.Join(r.home, "secrets.json"))), &secrets))
	r.exec(fmt.Sprintf(`INSERT INTO logins SELECT uuid_send(id), id, '', now() + interval '1 day'
		FROM (SELECT %s AS id FROM generate_series(0, %d) n) customers ON CONFLICT DO NOTHING`, customerIDs.sql("n"), count-1))
	tokens := make([]string, count)
	repeat(count, func(n int) (err error) {
		id := uuid.MustParse(customerIDs.id(n))
		tokens[n], err = secrets.Key.Sign(accesstoken.Account{ID: id, Role: accesstoken.Customer, Login: hex.EncodeToString(id[:])}, time.Hour)
		return err
	})
	return tokens
}
