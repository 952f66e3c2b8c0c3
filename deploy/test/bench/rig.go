package main

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
)

// rig is a running stack with the default settings.
type rig struct {
	*devstack.Stack
	api.Client
	ctx          context.Context
	lab          *lab
	info         api.Info
	home         string
	isRelease    bool
	db           *pgxpool.Pool
	releasePorts func()
}

func (r *rig) awaitHealth() {
	for _, service := range []string{r.MainURL, r.PaymentURL} {
		started := time.Now()
		for health := must(r.Health(r.ctx, service)); health.Status != "ok"; health = must(r.Health(r.ctx, service)) {
			expect(time.Since(started) < waitLimit, "gave up waiting for %s to be healthy: %+v", service, health)
			time.Sleep(pollEvery)
		}
	}
}

// restartMain gives main-backend other settings.
func (r *rig) restartMain(settings devstack.Settings) {
	r.noteMemory()
	r.Override(settings)
	must(r.Processes(string(devstack.MainBackend))).Stop()
	check(r.Resume(r.ctx))
	r.awaitHealth()
}

func (r *rig) exec(statement string, args ...any) { must(r.db.Exec(r.ctx, statement, args...)) }

func (r *rig) count(query string, args ...any) (count int) {
	check(r.db.QueryRow(r.ctx, query, args...).Scan(&count))
	return count
}
