package main

import (
	"context"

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
	await("both services to be healthy", func() bool {
		return must(r.Health(r.ctx, r.MainURL)).Status == "ok" && must(r.Health(r.ctx, r.PaymentURL)).Status == "ok"
	})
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
