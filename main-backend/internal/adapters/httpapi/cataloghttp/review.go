package cataloghttp

import (
	"context"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/web"
)

func (r *Routes) reviewRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "approveStore", Pattern: "POST /stores/{store_id}/approve",
		Summary: "Publish a store that waits for review, or show its new name and registration"}, r.approveStore)
	web.JSON(g, web.Route{ID: "rejectStore", Pattern: "POST /stores/{store_id}/reject", Summary: "Reject what waits for review"}, r.rejectStore)
}

// StoreReview is an operator's look at a new store, or at a change of its name or registration.
type StoreReview struct {
	Status      store.ReviewStatus `json:"status" enum:"pending,approved,rejected,withdrawn"`
	Cause       store.ReviewCause  `json:"cause" enum:"new_store,changed_identity,shared_registration,shared_bank_account,shared_payment_account" doc:"The last three name what the store has in common with a suspended one"`
	RequestedAt time.Time          `json:"requested_at"`
	Reason      string             `json:"reason,omitempty" doc:"Why it was rejected"`
	OnShow      *StoreIdentity     `json:"on_show,omitempty" doc:"What customers see while a change is pending"`
}

// StoreIdentity is what a review vouches for.
type StoreIdentity struct {
	Name         string       `json:"name"`
	Registration Registration `json:"registration"`
}

func presentReview(s store.State) *StoreReview {
	if s.Review.Status == "" {
		return nil
	}
	shown := &StoreReview{Status: s.Review.Status, Cause: s.Review.Cause, RequestedAt: s.Review.RequestedAt.UTC(), Reason: s.Review.Rejection}
	if s.Review.Proposed != (store.Identity{}) {
		shown.OnShow = &StoreIdentity{Name: s.Name, Registration: Registration(s.Registration)}
	}
	return shown
}

// ReviewPath is embedded by the inputs of a review's routes. With If-Match, what the seller has changed since is not decided unseen.
type ReviewPath struct {
	httpapi.StorePath
	httpapi.Conditional
}

func (r *Routes) approveStore(ctx context.Context, in *ReviewPath) (Store, error) {
	state, err := r.Stores.Approve(ctx, httpapi.Actor(ctx), in.StoreID, in.Seen())
	return presentStore(state), err
}

// Rejection explains itself to the seller.
type Rejection struct {
	Reason string `json:"reason" doc:"Up to 500 characters"`
}

type rejectStoreInput struct {
	ReviewPath
	Body Rejection
}

func (r *Routes) rejectStore(ctx context.Context, in *rejectStoreInput) (Store, error) {
	state, err := r.Stores.Reject(ctx, httpapi.Actor(ctx), in.StoreID, in.Body.Reason, in.Seen())
	return presentStore(state), err
}
