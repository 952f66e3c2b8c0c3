package harness

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"sync"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/local/devstack/ports"
)

// PoolSize is below the default, because each connection is a PostgreSQL process that is costly to start.
const PoolSize = 8

// quickSettings shorten the waits, and change no rule.
var quickSettings = devstack.Settings{
	"JOB_INTERVAL":               "400ms",
	"BREAKER_COOLDOWN":           "500ms",
	"CONSUMER_BACKOFF":           "20ms",
	"KAFKA_SESSION_TIMEOUT":      "3s",
	"KAFKA_PARTITIONS":           "3",
	"OUTBOX_LEASE":               "1s",
	"REFUND_BACKOFF":             "50ms",
	"REFUND_MAX_BACKOFF":         "500ms",
	"REFUND_LEASE":               "3s",
	"CART_POLL_INTERVAL":         "1s",
	"SANDBOX_WEBHOOK_RETRY_UNIT": "200ms",
	"PUSH_BACKOFF":               "50ms",
	"GOGC":                       "200",
	"GORACE":                     "atexit_sleep_ms=0",
	// No test may reach a real push service.
	"WEB_PUSH_HOSTS": "push.invalid",
	// The harness waits for the books to settle, so the audit need excuse nothing as recent.
	"AUDIT_GRACE": "0s",
	// Tests move the clock by days in the middle of their faults, which that audit would then report.
	"AUDIT_INTERVAL": "87600h",
	// Several stacks under the race detector share the cores. Being slow is not what is tested here.
	"INTERNAL_TIMEOUT":          "10s",
	"REQUEST_TIMEOUT":           "60s",
	"OAUTH_TIMEOUT":             "30s",
	"DATABASE_BROWSING_TIMEOUT": "30s",
	"DATABASE_REPORTS_TIMEOUT":  "30s",
	"REDIS_TIMEOUT":             "2s",
	"MONGODB_TIMEOUT":           "30s",
	"DATABASE_MAX_CONNS":        strconv.Itoa(PoolSize),
}

// stack is a devstack.Stack on free ports.
type stack struct {
	*devstack.Stack
	cfg          devstack.Config
	releasePorts func()
	info         api.Info

	mu      sync.Mutex
	crashes []error
}

func startStack(dir string, binaries install.Binaries, replicas int) (*stack, error) {
	ctx := context.Background()
	cfg, err := devstack.ConfigFromEnv(io.Discard)
	if err != nil {
		return nil, err
	}
	s := &stack{cfg: devstack.Config{
		Broker: cfg.Broker, Replicas: replicas, Settings: quickSettings, Binaries: binaries, Disposable: true, Progress: io.Discard,
		PostgresTemplate: filepath.Join(dir, "postgres-template"),
	}}
	s.cfg.OnCrash = s.noteCrash
	if s.cfg.Home, err = os.MkdirTemp(dir, "stack-"); err != nil {
		return nil, err
	}
	if s.cfg.PortBase, s.releasePorts, err = ports.Reserve(ctx); err != nil {
		return nil, err
	}
	if s.Stack, err = devstack.Start(ctx, s.cfg); err != nil {
		s.releasePorts()
		return nil, err
	}
	if s.info, err = s.Client().Info(ctx); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *stack) operator() api.Client { return s.Client().As(s.info.OperatorToken) }

func (s *stack) noteCrash(crash error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.crashes = append(s.crashes, crash)
}

// close keeps the logs, and reports what no single test could see: crashes and data races, those at shutdown included.
func (s *stack) close() error {
	s.Stop()
	s.releasePorts()
	s.mu.Lock()
	defer s.mu.Unlock()
	return errors.Join(errors.Join(s.crashes...), findRaces(s.LogDir()), os.RemoveAll(filepath.Join(s.cfg.Home, "data")))
}
