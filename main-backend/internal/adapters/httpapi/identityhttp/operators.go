package identityhttp

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/operator"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) operatorRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "addOperator", Pattern: "POST /operators", Status: http.StatusCreated, Summary: "Add an operator, and get their token"}, r.addOperator)
	web.JSON(g, web.Route{ID: "listOperators", Pattern: "GET /operators", Summary: "List the operators who have been added, oldest first"}, r.listOperators)
	web.JSON(g, web.Route{ID: "revokeOperator", Pattern: "POST /operators/{id}/revoke", Summary: "End an operator's token in both services"}, r.revokeOperator)
}

// NewOperator asks for a token.
type NewOperator struct {
	Name string      `json:"name" doc:"Up to 60 characters. The logs show it"`
	Role access.Role `json:"role" example:"support" doc:"support, finance or admin"`
}

// Operator is one who has been added. Those in the settings are not listed.
type Operator struct {
	ID        uuid.UUID   `json:"id" format:"uuid"`
	Name      string      `json:"name"`
	Role      access.Role `json:"role" enum:"support,finance,admin"`
	AddedBy   string      `json:"added_by"`
	AddedAt   time.Time   `json:"added_at"`
	RevokedAt *time.Time  `json:"revoked_at"`
	Token     string      `json:"token,omitempty" doc:"Only in the first answer to adding the operator. If it is lost, revoke them and add them again"`
}

func presentOperator(o operator.Operator) Operator {
	return Operator{ID: o.ID, Name: o.Name, Role: o.Role, AddedBy: o.AddedBy, AddedAt: o.AddedAt.UTC(), RevokedAt: convert.Instant(o.RevokedAt)}
}

// Fill implements app.Reply.
func (o *Operator) Fill(added identity.AddedOperator) { *o = presentOperator(added.Operator) }

type addOperatorInput struct {
	httpapi.Idempotent
	Body NewOperator
}

func (r *Routes) addOperator(ctx context.Context, in *addOperatorInput) (added Operator, _ error) {
	request := app.Request[identity.AddedOperator]{Key: in.Key, Body: in.Body, Reply: &added}
	token, err := r.Operators.Add(ctx, httpapi.Actor(ctx), in.Body.Name, in.Body.Role, request)
	added.Token = token
	return added, err
}

func (r *Routes) listOperators(ctx context.Context, in *page.Request) (page.List[Operator], error) {
	list, err := r.Operators.List(ctx, httpapi.Actor(ctx), *in)
	return page.Map(list, presentOperator), err
}

type operatorPath struct {
	ID uuid.UUID `path:"id" format:"uuid"`
}

func (r *Routes) revokeOperator(ctx context.Context, in *operatorPath) (Operator, error) {
	revoked, err := r.Operators.Revoke(ctx, httpapi.Actor(ctx), in.ID)
	return presentOperator(revoked), err
}
