package staffhttp

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/ports/staffports"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) memberRoutes(g web.Group) {
	const members = " /seller/stores/{store_id}/members"
	web.JSON(g, web.Route{ID: "listMembers", Pattern: "GET" + members, Summary: "List who works at a store"}, r.listMembers)
	web.JSON(g, web.Route{ID: "setMemberRole", Pattern: "PUT" + members + "/{account_id}", Summary: "Change a member's role"}, r.setMemberRole)
	web.Empty(g, web.Route{ID: "removeMember", Pattern: "DELETE" + members + "/{account_id}", Summary: "Remove a member from a store, at once"}, r.removeMember)
	web.Empty(g, web.Route{ID: "removeMemberEverywhere", Pattern: "DELETE /seller/members/{account_id}",
		Summary: "Remove a member from all of your stores, at once"}, r.removeMemberEverywhere)
	web.Empty(g, web.Route{ID: "leaveStore", Pattern: "DELETE /seller/memberships/{store_id}", Summary: "Stop working at a store"}, r.leaveStore)
}

// Member is a seller account that works at another's store.
type Member struct {
	AccountID uuid.UUID   `json:"account_id" format:"uuid"`
	StoreID   uuid.UUID   `json:"store_id" format:"uuid"`
	StoreName string      `json:"store_name"`
	Role      access.Role `json:"role" enum:"counter,manager"`
	Name      string      `json:"name"`
	Email     string      `json:"email" doc:"The account's, if it has one"`
	JoinedAt  time.Time   `json:"joined_at"`
}

func presentMember(m staffports.Membership) Member {
	return Member{AccountID: m.ID, StoreID: m.StoreID, StoreName: m.StoreName, Role: m.Role, Name: m.Name, Email: m.Email, JoinedAt: m.JoinedAt.UTC()}
}

func (r *Routes) listMembers(ctx context.Context, in *storePageInput) (page.List[Member], error) {
	list, err := r.Members.List(ctx, httpapi.Actor(ctx), in.StoreID, in.Request)
	return page.Map(list, presentMember), err
}

// MemberPath is embedded by the inputs of routes below a member.
type MemberPath struct {
	httpapi.StorePath
	httpapi.AccountPath
}

// MemberRole changes a member's role.
type MemberRole struct {
	Role access.Role `json:"role" example:"manager" doc:"counter or manager"`
}

type setMemberRoleInput struct {
	MemberPath
	Body MemberRole
}

func (r *Routes) setMemberRole(ctx context.Context, in *setMemberRoleInput) (Member, error) {
	changed, err := r.Members.SetRole(ctx, httpapi.Actor(ctx), in.StoreID, in.AccountID, in.Body.Role)
	return presentMember(changed), err
}

func (r *Routes) removeMember(ctx context.Context, in *MemberPath) error {
	return r.Members.Remove(ctx, httpapi.Actor(ctx), in.StoreID, in.AccountID)
}

func (r *Routes) removeMemberEverywhere(ctx context.Context, in *httpapi.AccountPath) error {
	return r.Members.RemoveEverywhere(ctx, httpapi.Actor(ctx), in.AccountID)
}

func (r *Routes) leaveStore(ctx context.Context, in *httpapi.StorePath) error {
	return r.Members.Leave(ctx, httpapi.Actor(ctx), in.StoreID)
}
