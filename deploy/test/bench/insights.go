package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"github.com/redis/go-redis/v9"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/install"
)

var reportedTicks = regexp.MustCompile(`([\d.]+) ticks/s`)

// collectTicks runs the collector's own Go benchmark on the stack's Redis, since nothing outside a service can be its producer.
func collectTicks(l *lab) []result {
	r := l.startStack()
	program := filepath.Join(r.home, "collector.test")
	run := func(cmd *exec.Cmd) string {
		// Database 1 keeps the ticks from the running service.
		cmd.Dir, cmd.Env = must(install.RepositoryRoot()), append(os.Environ(), "TEST_REDIS_URL="+r.info.RedisURL+"/1", "TMPDIR="+r.home)
		output, err := cmd.CombinedOutput()
		expect(err == nil, "%s: %v\n%s", cmd, err, output)
		return string(output)
	}
	run(exec.CommandContext(r.ctx, "go", "test", "-c", "-o", program, "./main-backend/internal/adapters/ticks/collector"))
	mode := func(name string) side {
		return side{name, func() float64 {
			report := run(exec.CommandContext(r.ctx, program, "-test.run=^$", "-test.bench=Collector/"+name, "-test.benchtime=1x"))
			return must(strconv.ParseFloat(reportedTicks.FindStringSubmatch(report)[1], 64))
		}}
	}
	const unit = "ticks/s"
	figures := inTurn(unit, mode("pipeline"), mode("wal"), mode("direct"))
	return []result{
		{"Collector: pipeline", unit, figures[0], figures[2], atLeast(10)},
		{"Collector: wal", unit, figures[1], figures[2], atLeast(6)},
	}
}

func consumeTicks(l *lab) []result {
	r := l.startStack()
	r.copyShop(r.openShop(), stores, offers, changes{}, changes{})
	streams := redis.NewClient(must(redis.ParseURL(r.info.RedisURL)))
	defer streams.Close()

	sent := 0
	consume := func(ticks int, settings devstack.Settings) float64 {
		settings["INSIGHTS_VERIFY_DELAY"] = "1h" // The ledger knows nothing of these sales, and would correct them away.
		r.restartMain(settings)
		backlog := streams.TxPipeline()
		var last *redis.StringCmd
		for range ticks {
			sent++
			last = backlog.XAdd(r.ctx, &redis.XAddArgs{Stream: "insights:sales", Values: []string{"tick", fmt.Sprintf(
				`{"v":1,"id":%d,"kind":"sale","at":%q,"store_id":%q,"product_id":%q,"units":1,"unit_price":6930,"amount":6930}`,
				sent, time.Now().UTC().Format(time.RFC3339Nano), storeIDs.id(sent%stores), productIDs.id(sent%offers))}})
		}
		must(backlog.Exec(r.ctx))
		took := await("the consumer", func() bool {
			return r.count("SELECT count(*) FROM insight_streams WHERE position = $1", last.Val()) == 1
		})
		counted := r.count("SELECT sum(units) FROM sales_candles")
		expect(counted == sent, "the candles have %d of %d units", counted, sent)
		return float64(ticks) / took.Seconds()
	}
	const unit = "ticks/s"
	figures := inTurn(unit,
		side{"batches", func() float64 { return consume(50_000, devstack.Settings{}) }},
		side{"one tick per transaction", func() float64 { return consume(2_000, devstack.Settings{"INSIGHTS_BATCH_SIZE": "1"}) }})
	return []result{{"Insights consumer over 1,000 products", unit, figures[0], figures[1], atLeast(20)}}
}
