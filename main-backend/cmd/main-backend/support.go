package main

import (
	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/httpapi/supporthttp"
	"lastcall/main-backend/internal/adapters/pgstore/supportpg"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/main-backend/internal/ports/supportports"
	"lastcall/platform/jobs"
)

var supportSet = wire.NewSet(
	wire.Struct(new(support.App), "*"),
	wire.Struct(new(support.Cases), "*"),
	wire.Struct(new(support.Closures), "*"),
	wire.Struct(new(support.Complaints), "*"),
	wire.Struct(new(support.Desk), "*"),
	wire.Struct(new(support.Directory), "*"),
	wire.Struct(new(support.Ratings), "*"),
	wire.Struct(new(support.Reader), "*"),
	wire.Struct(new(support.RefundWatcher), "*"),
	wire.Struct(new(support.Updater), "*"),
	wire.Struct(new(supporthttp.Routes), "*"),

	wire.Struct(new(supportpg.Complaints), "*"), wire.Bind(new(supportports.Complaints), new(*supportpg.Complaints)),
	wire.Struct(new(supportpg.Quality), "*"), wire.Bind(new(supportports.Quality), new(*supportpg.Quality)),
	wire.Struct(new(supportpg.Ratings), "*"), wire.Bind(new(supportports.Ratings), new(*supportpg.Ratings)),
	wire.Struct(new(supportpg.PersonalData), "*"), wire.Bind(new(privacyports.Disputes), new(*supportpg.PersonalData)),
	wire.Bind(new(privacyports.ComplaintRecords), new(*supportpg.PersonalData)),
)

func supportJobs(a *support.App) []jobs.Job {
	return []jobs.Job{
		{Name: "move overdue complaints", Pass: a.Complaints.MoveOverdue},
		{Name: "drop expired ratings", Pass: a.Ratings.DropExpired},
	}
}
