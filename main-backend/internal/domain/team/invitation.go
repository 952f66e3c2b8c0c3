package team

import (
	"cmp"
	"crypto/rand"
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const invitationLifetime = 7 * 24 * time.Hour

// The refusals of an invitation.
var (
	ErrInvitationNotFound = fault.NotFound("invitation")
	ErrInvitationUnusable = fault.Conflict("invitation_unusable", "the invitation is unknown, used, withdrawn or expired; ask for a new one")
	ErrAlreadyOwner       = fault.Conflict("already_owner", "the invitation is to your own store; it must be opened with another account")
)

// Invitation lets one seller account join. Only a digest of its secret is kept.
type Invitation struct {
	ID      uuid.UUID
	OwnerID uuid.UUID
	Post
	ExpiresAt time.Time
	// UsedBy is zero until someone has joined.
	UsedBy uuid.UUID
}

// NewInvitation returns an invitation and its secret.
func NewInvitation(id, ownerID uuid.UUID, typed Post, now time.Time) (_ Invitation, secret string, _ error) {
	var bad fault.Fields
	return Invitation{ID: id, OwnerID: ownerID, Post: typed.parse(&bad), ExpiresAt: now.Add(invitationLifetime)}, rand.Text(), bad.Err()
}

// InvitationSecret takes the secret or the whole link, as it was pasted or typed.
func InvitationSecret(typed string) string {
	typed = strings.TrimRight(text.Compact(typed), "/")
	return strings.ToUpper(typed[strings.LastIndex(typed, "/")+1:])
}

// Use returns the account's memberships. Their name is the owner's choice, or else the member's, or else the start of their e-mail address.
// A repeat returns none, so that it cannot undo a removal.
func (i *Invitation) Use(joiner account.State, typedName string, now time.Time) ([]Member, error) {
	var bad fault.Fields
	name := text.Line(&bad, "name", typedName, maxNameLength)
	switch {
	case len(bad) > 0:
		return nil, bad.Err()
	case !joiner.Active():
		return nil, account.ErrInactive
	case i.UsedBy == joiner.ID:
		return nil, nil
	case i.UsedBy != uuid.Nil || !now.Before(i.ExpiresAt):
		return nil, ErrInvitationUnusable
	case i.OwnerID == joiner.ID:
		return nil, ErrAlreadyOwner
	}
	mailbox, _, _ := strings.Cut(joiner.Email, "@")
	post := Post{StoreIDs: i.StoreIDs, Role: i.Role, Name: cmp.Or(i.Name, name, mailbox)}
	i.UsedBy, i.Name = joiner.ID, ""
	return post.members(joiner.ID, false, now), nil
}
