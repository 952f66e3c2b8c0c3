package main

import (
	"time"

	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/httpapi/financehttp"
	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/privacyports"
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
	wire.Struct(new(finance.Bills), "*"),
	wire.Struct(new(finance.Bookkeeper), "*"), wire.Bind(new(orderingports.LostCharges), new(*finance.Bookkeeper)),
	wire.Bind(new(orderingports.RefundPayers), new(*finance.Bookkeeper)),
	wire.Struct(new(finance.DailyAudit), "*"),
	wire.Struct(new(finance.Importer), "*"),
	wire.Struct(new(finance.Months), "*"),
	wire.Struct(new(finance.Payees), "*"),
	wire.Struct(new(finance.Payouts), "*"),
	wire.Struct(new(finance.Reports), "*"),
	wire.Struct(new(finance.Statements), "*"),
	wire.Struct(new(finance.Updater), "*"),
	wire.Struct(new(financehttp.Routes), "*"),

	wire.Struct(new(financepg.Accounts), "*"), wire.Bind(new(financeports.Accounts), new(*financepg.Accounts)),
	wire.Struct(new(financepg.AuditRecords), "*"), wire.Bind(new(financeports.AuditRecords), new(*financepg.AuditRecords)),
	wire.Struct(new(financepg.AuditRuns), "*"), wire.Bind(new(financeports.AuditRuns), new(*financepg.AuditRuns)),
	wire.Struct(new(financepg.Journal), "*"), wire.Bind(new(financeports.Journal), new(*financepg.Journal)),
	wire.Struct(new(financepg.JournalImport), "*"), wire.Bind(new(financeports.JournalImport), new(*financepg.JournalImport)),
	wire.Struct(new(financepg.Lines), "*"), wire.Bind(new(financeports.Lines), new(*financepg.Lines)),
	wire.Struct(new(financepg.Months), "*"), wire.Bind(new(financeports.Months), new(*financepg.Months)),
	wire.Bind(new(catalogports.TaxRecords), new(*financepg.Months)),
	wire.Struct(new(financepg.Payouts), "*"), wire.Bind(new(financeports.Payouts), new(*financepg.Payouts)),
	wire.Struct(new(financepg.Reports), "*"), wire.Bind(new(financeports.Reports), new(*financepg.Reports)),
	wire.Struct(new(financepg.Statements), "*"), wire.Bind(new(financeports.Statements), new(*financepg.Statements)),
	wire.Struct(new(financepg.PersonalData), "*"), wire.Bind(new(privacyports.Balances), new(*financepg.PersonalData)),
)

func financeJobs(a *finance.App) []jobs.Job {
	return []jobs.Job{
		{Name: "issue statements", Pass: a.Statements.IssueDue},
		{Name: "send payouts", Pass: a.Payouts.SendDue},
		{Name: "follow payouts", Pass: a.Payouts.FollowSent},
		{Name: "import old orders into the journal", Pass: a.Importer.Continue},
		{Name: "audit", Pass: a.DailyAudit.Continue},
	}
}

func auditGrace(c financeConfig) finance.AuditGrace { return finance.AuditGrace(c.AuditGrace) }

func auditInterval(c financeConfig) finance.AuditInterval {
	return finance.AuditInterval(c.AuditInterval)
}
