package main

import (
	"time"

	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/httpapi/financehttp"
	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/jobs"
)

type financeConfig struct {
	AuditGrace    time.Duration `env:"AUDIT_GRACE" envDefault:"15m" least:"0"`
	AuditInterval time.Duration `env:"AUDIT_INTERVAL" envDefault:"24h"`
}

var financeSet = wire.NewSet(
	auditGrace, auditInterval,

	wire.Struct(new(finance.App), "*"),
	wire.Struct(new(finance.Auditor), "*"),
	wire.Struct(new(finance.DailyAudit), "*"),
	wire.Struct(new(finance.Reports), "*"),
	wire.Struct(new(financehttp.Routes), "*"),

	wire.Struct(new(financepg.AuditRecords), "*"), wire.Bind(new(financeports.AuditRecords), new(*financepg.AuditRecords)),
	wire.Struct(new(financepg.AuditRuns), "*"), wire.Bind(new(financeports.AuditRuns), new(*financepg.AuditRuns)),
	wire.Struct(new(financepg.Reports), "*"), wire.Bind(new(financeports.Reports), new(*financepg.Reports)),
)

func financeJobs(a *finance.App) []jobs.Job {
	return []jobs.Job{{Name: "audit", Pass: a.DailyAudit.Continue}}
}

func auditGrace(c financeConfig) finance.AuditGrace { return finance.AuditGrace(c.AuditGrace) }

func auditInterval(c financeConfig) finance.AuditInterval {
	return finance.AuditInterval(c.AuditInterval)
}
