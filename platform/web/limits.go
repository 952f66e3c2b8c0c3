package web

import (
	"context"
	"net/netip"

	"github.com/gofiber/fiber/v2"

	"lastcall/platform/ratelimit"
)

// LimitRates applies the limiter to the routes under /api/v1.
func (s *Server) LimitRates(limiter *ratelimit.Limiter) {
	s.limiter = limiter
}

func (s *Server) limitAddress(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
	if s.limiter == nil {
		return ctx, nil
	}
	return ctx, s.limiter.AllowAddress(ctx, s.client(request))
}

func (s *Server) limitAccount(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
	if s.limiter == nil {
		return ctx, nil
	}
	return ctx, s.limiter.AllowAccount(ctx, s.client(request), Account(ctx).ID.String())
}

func (s *Server) client(request *fiber.Ctx) ratelimit.Client {
	peer, _ := netip.AddrFromSlice(request.Context().RemoteIP())
	var forwardedFor []string
	for _, header := range request.Request().Header.PeekAll(fiber.HeaderXForwardedFor) {
		forwardedFor = append(forwardedFor, string(header))
	}
	return s.limiter.ClientOf(peer, forwardedFor)
}
