package web

import (
	"context"
	"net/netip"

	"github.com/gofiber/fiber/v2"
)

// Limiter refuses a request that is over its rate limit.
type Limiter interface {
	AllowAddress(ctx context.Context, peer netip.Addr, forwardedFor []string) error
	AllowAccount(ctx context.Context, peer netip.Addr, forwardedFor []string, accountID string) error
	AllowKey(ctx context.Context, peer netip.Addr, forwardedFor []string, keyID string) error
}

// LimitRates applies the limiter to the routes under /api/v1.
func (s *Server) LimitRates(limiter Limiter) {
	s.limiter = limiter
}

func (s *Server) limitAddress(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
	if s.limiter == nil {
		return ctx, nil
	}
	peer, forwardedFor := origin(request)
	return ctx, s.limiter.AllowAddress(ctx, peer, forwardedFor)
}

func (s *Server) limitAccount(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
	if s.limiter == nil {
		return ctx, nil
	}
	peer, forwardedFor := origin(request)
	return ctx, s.limiter.AllowAccount(ctx, peer, forwardedFor, Account(ctx).ID.String())
}

func origin(request *fiber.Ctx) (peer netip.Addr, forwardedFor []string) {
	peer, _ = netip.AddrFromSlice(request.Context().RemoteIP())
	for _, header := range request.Request().Header.PeekAll(fiber.HeaderXForwardedFor) {
		forwardedFor = append(forwardedFor, string(header))
	}
	return peer, forwardedFor
}
