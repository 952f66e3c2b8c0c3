package staffhttp

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/skip2/go-qrcode"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/staff"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

const qrPixels = 400

func (r *Routes) invitationRoutes(g web.Group) {
	const invitations = " /seller/stores/{store_id}/invitations"
	web.JSON(g, web.Route{ID: "createInvitation", Pattern: "POST" + invitations, Status: http.StatusCreated,
		Summary: "Invite one person to work at this store, or at several"}, r.createInvitation)
	web.JSON(g, web.Route{ID: "listInvitations", Pattern: "GET" + invitations, Summary: "List the invitations that can still be used"}, r.listInvitations)
	web.Empty(g, web.Route{ID: "withdrawInvitation", Pattern: "DELETE" + invitations + "/{invitation_id}",
		Summary: "Withdraw an invitation, for all of its stores"}, r.withdrawInvitation)
	web.JSON(g, web.Route{ID: "joinStores", Pattern: "POST /seller/memberships", Status: http.StatusCreated,
		Summary: "Join the stores of an invitation; a repeat changes nothing"}, r.joinStores)
}

// NewInvitation asks for an invitation.
type NewInvitation struct {
	Role     access.Role `json:"role" example:"counter" doc:"counter or manager"`
	StoreIDs []uuid.UUID `json:"store_ids,omitempty" maxItems:"2000" doc:"More of your stores"`
	Name     string      `json:"name,omitempty" doc:"Whom it is for, in up to 60 characters. The orders that they handle show it"`
}

// Invitation can be used once, within 7 days.
type Invitation struct {
	ID        uuid.UUID   `json:"id" format:"uuid"`
	Role      access.Role `json:"role" enum:"counter,manager"`
	StoreIDs  []uuid.UUID `json:"store_ids"`
	Name      string      `json:"name"`
	ExpiresAt time.Time   `json:"expires_at"`
	Secret    string      `json:"invitation,omitempty" doc:"Only in the first answer, like the next two. If it is lost, withdraw it and make another"`
	Link      string      `json:"link,omitempty" doc:"Opens the seller's page, which joins"`
	QRCode    []byte      `json:"qr_code,omitempty" doc:"The link, as a PNG"`
}

func presentInvitation(i team.Invitation) Invitation {
	return Invitation{ID: i.ID, Role: i.Role, StoreIDs: i.StoreIDs, Name: i.Name, ExpiresAt: i.ExpiresAt.UTC()}
}

// Fill implements app.Reply.
func (i *Invitation) Fill(invited staff.Invited) { *i = presentInvitation(invited.Invitation) }

type createInvitationInput struct {
	httpapi.StorePath
	httpapi.Idempotent
	Body NewInvitation
}

func (r *Routes) createInvitation(ctx context.Context, in *createInvitationInput) (created Invitation, _ error) {
	post := team.Post{StoreIDs: in.Body.StoreIDs, Role: in.Body.Role, Name: in.Body.Name}
	secret, err := r.Invitations.Create(ctx, httpapi.Actor(ctx), in.StoreID, post, app.Request[staff.Invited]{Key: in.Key, Body: in.Body, Reply: &created})
	if err != nil || secret == "" {
		return created, err
	}
	created.Secret, created.Link = secret, r.HTTP.PublicURL.Join("/seller")+"#/join/"+secret // A fragment reaches no server's log.
	created.QRCode, err = qrcode.Encode(created.Link, qrcode.Medium, qrPixels)
	return created, err
}

func (r *Routes) listInvitations(ctx context.Context, in *storePageInput) (page.List[Invitation], error) {
	list, err := r.Invitations.List(ctx, httpapi.Actor(ctx), in.StoreID, in.Request)
	return page.Map(list, presentInvitation), err
}

type invitationPath struct {
	httpapi.StorePath
	InvitationID uuid.UUID `path:"invitation_id" format:"uuid"`
}

func (r *Routes) withdrawInvitation(ctx context.Context, in *invitationPath) error {
	return r.Invitations.Withdraw(ctx, httpapi.Actor(ctx), in.StoreID, in.InvitationID)
}

// Joining uses an invitation.
type Joining struct {
	Secret string `json:"invitation" maxLength:"512" doc:"The invitation, or its link"`
	Name   string `json:"name,omitempty" doc:"Yours, unless the invitation has one. Without either, it is the start of your e-mail address"`
}

// Joined lists the stores that an invitation covers.
type Joined struct {
	Items []Member `json:"items"`
}

func (r *Routes) joinStores(ctx context.Context, in *struct{ Body Joining }) (Joined, error) {
	joined, err := r.Invitations.Accept(ctx, httpapi.Actor(ctx), in.Body.Secret, in.Body.Name)
	return Joined{Items: convert.Slice(joined, presentMember)}, err
}
