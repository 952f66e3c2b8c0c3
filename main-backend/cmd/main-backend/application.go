package main

import (
	"lastcall/main-backend/internal/adapters/aftercommit"
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/mongostore"
	"lastcall/main-backend/internal/adapters/redisstore"
	"lastcall/main-backend/internal/adapters/s3store"
	"lastcall/main-backend/internal/adapters/schedule"
	"lastcall/main-backend/internal/app/auditing"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/platform/health"
	"lastcall/platform/jobs"
	"lastcall/platform/messaging"
	"lastcall/platform/oplog"
	"lastcall/platform/postgres"
	"lastcall/platform/redisconn"
	"lastcall/platform/web"
)

// application is what the subcommands use. Building it connects to nothing.
type application struct {
	DB        *postgres.DB
	Server    *web.Server
	API       *httpapi.API
	Monitor   *health.Monitor
	Bus       *messaging.Bus
	Scheduler *jobs.Scheduler
	Schedule  *schedule.Schedule
	Mirror    *redisstore.StockMirror
	Operators *oplog.Log
	Auditing  *auditing.Service
	Refunds   *refunds.Service
}

func healthChecks(db *postgres.DB, redis *redisconn.Client, mongo *mongostore.Client, images *s3store.Images, bus *messaging.Bus) []health.Check {
	return []health.Check{
		{Name: "postgres", Vital: true, Probe: db.Ping},
		{Name: "redis", Probe: redis.Ping},
		{Name: "mongodb", Probe: mongo.Ping},
		{Name: "s3", Probe: images.Ping},
		bus.Check(),
	}
}

func stockHandlers(mirror *redisstore.StockMirror) []aftercommit.StockHandler {
	return []aftercommit.StockHandler{mirror.Handle}
}
