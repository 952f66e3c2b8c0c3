package redisconn

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"time"

	"lastcall/platform/doctor"
	"lastcall/platform/health"
	"lastcall/platform/jobs"
)

const (
	errCluster health.SetUpError = "Redis is in cluster mode, which refuses commands on several keys: use a single primary"
	errEvicts  health.SetUpError = "Redis may evict the streams of ticks: set its maxmemory-policy to noeviction"

	checkEvery   = 30 * time.Second
	oldestServer = 7
)

// setUp logs a problem when it appears, and not at each look.
type setUp struct {
	log *slog.Logger

	mu      sync.Mutex
	problem error
}

// Check reports an outage, or a health.SetUpError. A server that hides how it is set up passes.
func (c *Client) Check(ctx context.Context) error {
	if err := c.ping(ctx); err != nil {
		return err
	}
	var problem error
	switch info := c.redis.InfoMap(ctx); {
	case info.Item("Cluster", "cluster_enabled") == "1":
		problem = errCluster
	case strings.HasPrefix(info.Item("Memory", "maxmemory_policy"), "allkeys-"): // The volatile policies spare streams, which never expire.
		problem = errEvicts
	}
	c.setUp.mu.Lock()
	defer c.setUp.mu.Unlock()
	if problem != nil && !errors.Is(problem, c.setUp.problem) {
		c.setUp.log.ErrorContext(ctx, "a dependency is set up wrongly", "dependency", "redis", "problem", problem)
	}
	c.setUp.problem = problem
	return problem
}

// CheckJob has a problem logged even if nobody asks for the service's health.
func (c *Client) CheckJob() jobs.Job {
	return jobs.Job{Name: "check how Redis is set up", Every: checkEvery, Pass: func(ctx context.Context) error {
		_ = c.Check(ctx) // An outage shows in the health report.
		return nil
	}}
}

// Examine is Check for the doctor.
func (c *Client) Examine(ctx context.Context) error {
	if err := c.Check(ctx); err != nil {
		return doctor.Blame("REDIS_URL", err)
	}
	major, _, _ := strings.Cut(c.redis.InfoMap(ctx).Item("Server", "redis_version"), ".")
	version, hidden := strconv.Atoi(major)
	return errors.Join(
		doctor.WarnIf(hidden != nil, "Redis refuses INFO: make sure that it is version 7 or later, is no cluster and does not evict"),
		doctor.FailIf(hidden == nil && version < oldestServer, "upgrade to Redis 7 or later"))
}
