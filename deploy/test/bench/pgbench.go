package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"lastcall/deploy/local/devstack"
)

const pgbenchClients = 16

var reportedRate = regexp.MustCompile(`tps = ([\d.]+)`)

func (r *rig) pgbench(args ...string) string {
	program := filepath.Join(r.Postgres(devstack.MainBackend).Bin, "pgbench")
	output, err := exec.CommandContext(r.ctx, program, append(args, r.info.MainDatabaseURL)...).CombinedOutput()
	expect(err == nil, "pgbench: %v\n%s", err, output)
	return string(output)
}

func (r *rig) pgbenchRate(length time.Duration, args ...string) float64 {
	report := r.pgbench(append(args, fmt.Sprint("--client=", pgbenchClients), "--jobs=2", fmt.Sprint("--time=", length.Seconds()))...)
	return must(strconv.ParseFloat(reportedRate.FindStringSubmatch(report)[1], 64))
}

// replay is a pgbench script made from an order that the service has just placed, so it cannot drift from the code.
// Like the service, it prepares its statements.
type replay struct {
	rig    *rig
	script string
	runs   int
}

var placeholder = regexp.MustCompile(`\$(\d+)`)

// newReplay takes the transaction in which customer 0 ordered product 0.
func (r *rig) newReplay(transaction []statement) *replay {
	var orderID, paymentID string
	check(r.db.QueryRow(r.ctx, "SELECT id, payment_id FROM orders WHERE customer_id = $1 ORDER BY id LIMIT 1", customerIDs.id(0)).Scan(&orderID, &paymentID))
	variable := func(prefix series, name string) string { return fmt.Sprintf("%s' || :%s || '", prefix, name) }
	vary := strings.NewReplacer(
		paymentID, variable("replayed-", "order"), orderID, variable(orderIDs, "order"),
		customerIDs.id(0), variable(customerIDs, "customer"),
		storeIDs.id(0), variable(storeIDs, "store"), productIDs.id(0), variable(productIDs, "product"))

	var script strings.Builder
	fmt.Fprintf(&script, `\set turn :turn + 1
\set n :turn * %[2]d + :client_id
\set order %[1]d + :n
\set customer %[1]d + %[3]d + :n %% %[3]d
\set product %[1]d + :n %% %[4]d
\set store %[1]d + :n %% %[5]d
`, firstSerial, pgbenchClients, shoppers, offers, stores)
	conn := must(r.db.Acquire(r.ctx))
	defer conn.Release()
	for _, s := range transaction {
		types := must(conn.Conn().Prepare(r.ctx, "", s.text)).ParamOIDs
		script.WriteString(placeholder.ReplaceAllStringFunc(s.text, func(name string) string {
			i := must(strconv.Atoi(name[1:])) - 1
			var typeName string
			check(conn.QueryRow(r.ctx, "SELECT format_type($1, NULL)", types[i]).Scan(&typeName))
			return fmt.Sprintf("(%s)::%s", vary.Replace(s.parameters[i]), typeName)
		}) + ";\n")
	}
	path := filepath.Join(r.home, "order.pgbench")
	check(os.WriteFile(path, []byte(script.String()), 0o600))
	return &replay{rig: r, script: path}
}

func (p *replay) rate(length time.Duration) float64 {
	p.runs++
	const turnsPerRun = 1_000_003 // Keeps the runs' ids apart, and starts each with other customers.
	return p.rig.pgbenchRate(length, "--no-vacuum", "--protocol=prepared", "--file="+p.script, fmt.Sprint("--define=turn=", p.runs*turnsPerRun))
}
