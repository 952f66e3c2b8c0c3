package deadletter

import (
	"context"

	"github.com/google/uuid"

	"lastcall/platform/page"
	"lastcall/platform/web"
)

type listInput struct {
	page.Request
	Status Status `query:"status" enum:"open,replayed,discarded" default:"open"`
}

type letterInput struct {
	ID uuid.UUID `path:"id"`
}

// Register adds the routes under /api/ops/dead-letters.
func (o *Office) Register(server *web.Server) {
	ops := server.Operators("dead letters", "manage_dead_letters")
	web.JSON(ops, web.Route{ID: "listDeadLetters", Pattern: "GET /dead-letters", Summary: "List dead letters, oldest first"},
		func(ctx context.Context, in *listInput) (page.List[DeadLetter], error) {
			return o.List(ctx, in.Status, in.Request)
		})
	web.JSON(ops, web.Route{ID: "replayDeadLetter", Pattern: "POST /dead-letters/{id}/replay", Summary: "Send a dead letter to its topic again"},
		func(ctx context.Context, in *letterInput) (DeadLetter, error) {
			return o.Replay(ctx, in.ID, web.Operator(ctx).Name)
		})
	web.JSON(ops, web.Route{ID: "discardDeadLetter", Pattern: "POST /dead-letters/{id}/discard", Summary: "Give a dead letter up"},
		func(ctx context.Context, in *letterInput) (DeadLetter, error) {
			return o.Discard(ctx, in.ID, web.Operator(ctx).Name)
		})
}
