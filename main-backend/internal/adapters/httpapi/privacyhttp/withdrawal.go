package privacyhttp

import (
	"context"
	"net/http"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/identityhttp"
	"lastcall/platform/web"
)

func (r *Routes) withdrawalRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "withdraw", Pattern: "POST /me/withdrawal", Status: http.StatusAccepted,
		Summary: "Withdraw; the account is erased after the grace period"}, r.withdraw)
	web.JSON(g, web.Route{ID: "undoWithdrawal", Pattern: "DELETE /me/withdrawal", Summary: "Undo a withdrawal"}, r.undoWithdrawal)
}

func (r *Routes) withdraw(ctx context.Context, _ *struct{}) (identityhttp.Me, error) {
	return identityhttp.PresentMe(r.Withdrawal.Withdraw(ctx, httpapi.Actor(ctx)))
}

func (r *Routes) undoWithdrawal(ctx context.Context, _ *struct{}) (identityhttp.Me, error) {
	return identityhttp.PresentMe(r.Withdrawal.Cancel(ctx, httpapi.Actor(ctx)))
}
