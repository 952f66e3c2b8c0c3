package privacyhttp

import (
	"context"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/web"
)

func (r *Routes) exportRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "exportMyData", Pattern: "GET /me/export", Timeout: time.Minute,
		Summary: "Get what is stored about the account, without secrets, other people's data or operators' notes"}, r.export)
}

// PersonalExport is a copy of a person's data.
type PersonalExport struct {
	ExportedAt time.Time             `json:"exported_at"`
	Data       privacyports.Sections `json:"data" doc:"A list of objects for each kind of data, such as account, orders and payments. It is empty if there is none"`
}

func (r *Routes) export(ctx context.Context, _ *struct{}) (PersonalExport, error) {
	own, err := r.Export.Get(ctx, httpapi.Actor(ctx))
	return PersonalExport{ExportedAt: own.At.UTC(), Data: own.Sections}, err
}
