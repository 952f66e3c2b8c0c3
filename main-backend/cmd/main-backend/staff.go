package main

import (
	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/httpapi/staffhttp"
	"lastcall/main-backend/internal/adapters/pgstore/staffpg"
	"lastcall/main-backend/internal/app/staff"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/staffports"
	"lastcall/platform/jobs"
)

var staffSet = wire.NewSet(
	wire.Struct(new(staff.App), "*"),
	wire.Struct(new(staff.Invitations), "*"),
	wire.Struct(new(staff.Keys), "*"),
	wire.Struct(new(staff.Members), "*"),
	wire.Struct(new(staffhttp.Routes), "*"),

	wire.Struct(new(staffpg.Invitations), "*"), wire.Bind(new(staffports.Invitations), new(*staffpg.Invitations)),
	wire.Struct(new(staffpg.Keys), "*"), wire.Bind(new(staffports.Keys), new(*staffpg.Keys)),
	wire.Struct(new(staffpg.Members), "*"), wire.Bind(new(staffports.Members), new(*staffpg.Members)),
	wire.Bind(new(orderingports.Staff), new(*staffpg.Members)),
	wire.Struct(new(staffpg.PersonalData), "*"),
)

func staffJobs(a *staff.App) []jobs.Job {
	return []jobs.Job{{Name: "prune invitations", Every: pruneEvery, Pass: a.Invitations.Prune}}
}
