package service

import (
	"context"
	"log/slog"
	"net/netip"

	"lastcall/platform/accesstoken"
	"lastcall/platform/fault"
	"lastcall/platform/oplog"
	"lastcall/platform/postgres"
	"lastcall/platform/ratelimit"
	"lastcall/platform/web"
)

// NewServer returns the HTTP server with its rate limits, its log of operators' writes, and the route that lists those.
func NewServer(
	title web.Title, cfg Config, accounts *accesstoken.Verifier, limiter *ratelimit.Limiter, operators *oplog.Log, log *slog.Logger,
) *web.Server {
	server := web.NewServer(title, cfg.HTTP, cfg.Peer.Tokens, accounts, log)
	server.ExplainErrors(explainDatabaseError)
	server.LimitRates(requestLimiter{limiter})
	server.LogOperators(func(ctx context.Context, operator, action, input string, write func() error) error {
		return operators.Record(ctx, oplog.OperatorAction{Operator: operator, Action: action, Input: input}, write)
	})
	web.JSON(server.Operators("log", "read_operator_log"),
		web.Route{ID: "listOperatorActions", Pattern: "GET /actions", Summary: "List operators' writes and views of contact details, newest first"}, operators.List)
	web.JSON(server.Operators("log", web.AnyOperator),
		web.Route{ID: "getOperator", Pattern: "GET /me", Summary: "Check a token; one from the settings needs no database"},
		func(ctx context.Context, _ *struct{}) (web.SignedInOperator, error) { return web.Operator(ctx), nil })
	return server
}

func explainDatabaseError(err error) (*fault.Error, bool) {
	if postgres.BadInstant(err) {
		return fault.New(fault.KindInvalid, "invalid_input", "an instant in the request or its cursor is out of range"), true
	}
	return fault.Unavailable("the database", err), postgres.Unavailable(err)
}

// requestLimiter implements web.Limiter.
type requestLimiter struct{ limiter *ratelimit.Limiter }

func (l requestLimiter) AllowAddress(ctx context.Context, peer netip.Addr, forwardedFor []string) error {
	return l.limiter.AllowAddress(ctx, l.limiter.ClientOf(peer, forwardedFor))
}

func (l requestLimiter) AllowAccount(ctx context.Context, peer netip.Addr, forwardedFor []string, accountID string) error {
	return l.limiter.AllowAccount(ctx, l.limiter.ClientOf(peer, forwardedFor), accountID)
}

func (l requestLimiter) AllowKey(ctx context.Context, peer netip.Addr, forwardedFor []string, keyID string) error {
	return l.limiter.AllowKey(ctx, l.limiter.ClientOf(peer, forwardedFor), keyID)
}
