package main

import (
	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/httpapi/bulkhttp"
	"lastcall/main-backend/internal/adapters/pgstore/bulkpg"
	"lastcall/main-backend/internal/adapters/sheetfiles"
	"lastcall/main-backend/internal/app/bulk"
	"lastcall/main-backend/internal/ports/bulkports"
	"lastcall/platform/jobs"
)

var bulkSet = wire.NewSet(
	bulk.NewTurns,

	wire.Struct(new(bulk.App), "*"),
	wire.Struct(new(bulk.Applier), "*"),
	wire.Struct(new(bulk.Branches), "*"),
	wire.Struct(new(bulk.Exports), "*"),
	wire.Struct(new(bulk.Imports), "*"),
	wire.Struct(new(bulk.Planner), "*"),
	wire.Struct(new(bulkhttp.Routes), "*"),

	wire.Struct(new(bulkpg.Imports), "*"), wire.Bind(new(bulkports.Imports), new(*bulkpg.Imports)),
	wire.Struct(new(bulkpg.PersonalData), "*"),
	wire.Struct(new(sheetfiles.Files)), wire.Bind(new(bulkports.Files), new(sheetfiles.Files)),
)

func bulkJobs(a *bulk.App) []jobs.Job {
	return []jobs.Job{
		{Name: "apply imports", Pass: a.Applier.ApplyNext},
		{Name: "prune imports", Every: pruneEvery, Pass: a.Imports.Prune},
	}
}
