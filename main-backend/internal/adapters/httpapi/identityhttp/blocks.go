package identityhttp

import (
	"context"
	"strings"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/platform/convert"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

func (r *Routes) blockRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "blockAccount", Pattern: "POST /accounts/{account_id}/block", Summary: "Keep a customer from ordering"}, r.blockAccount)
	web.JSON(g, web.Route{ID: "unblockAccount", Pattern: "POST /accounts/{account_id}/unblock", Summary: "Let a customer order again"}, r.unblockAccount)
}

// NewBlock replaces any block that is in force.
type NewBlock struct {
	Reason string `json:"reason" doc:"Up to 500 characters. Only operators see it"`
	Until  string `json:"until,omitempty" nullable:"true" example:"2026-04-01" doc:"An instant, or a date in Korea, which is included. If left out, the block has no end"`
}

func (b NewBlock) end() (time.Time, error) {
	if strings.TrimSpace(b.Until) == "" {
		return account.Forever, nil
	}
	until, err := calendar.ParseBound(b.Until, 1, calendar.Korea.Location())
	if err != nil {
		return until, fault.Invalid("until", "must be a date such as 2026-04-01, or an instant with its offset")
	}
	return until, nil
}

// BlockStatus says whether a customer may order.
type BlockStatus struct {
	Blocked      bool       `json:"blocked" doc:"A blocked customer cannot order, and still collects and gets refunds"`
	BlockedUntil *time.Time `json:"blocked_until" doc:"Null unless the account is blocked for a limited time"`
}

// PresentBlock takes the end of a block, which may be past.
func PresentBlock(until, now time.Time) BlockStatus {
	if !now.Before(until) {
		return BlockStatus{}
	}
	return BlockStatus{Blocked: true, BlockedUntil: PresentEnd(until)}
}

// PresentEnd returns nil for a block that has no end.
func PresentEnd(until time.Time) *time.Time {
	if until.Equal(account.Forever) {
		return nil
	}
	return convert.Instant(until)
}

// Fill implements app.Reply.
func (b *BlockStatus) Fill(blocked identity.Blocked) {
	*b = PresentBlock(blocked.BlockedUntil, time.Time{})
}

type blockInput struct {
	httpapi.AccountPath
	httpapi.Idempotent
	Body NewBlock
}

func (r *Routes) blockAccount(ctx context.Context, in *blockInput) (status BlockStatus, _ error) {
	until, err := in.Body.end()
	if err != nil {
		return status, err
	}
	err = r.Blocks.Block(ctx, httpapi.Actor(ctx), in.AccountID, in.Body.Reason, until, app.Request[identity.Blocked]{Key: in.Key, Body: in.Body, Reply: &status})
	return status, err
}

func (r *Routes) unblockAccount(ctx context.Context, in *httpapi.AccountPath) (BlockStatus, error) {
	_, err := r.Blocks.Unblock(ctx, httpapi.Actor(ctx), in.AccountID)
	return BlockStatus{}, err
}
