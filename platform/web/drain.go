package web

import (
	"context"
	"time"

	"github.com/gofiber/fiber/v2"
)

// Draining returns a context that ends SHUTDOWN_DELAY after ctx does. Meanwhile the service works as before,
// but /readyz answers 503 and no connection is kept, so that a load balancer has left by the time that the port closes.
func (s *Server) Draining(ctx context.Context) context.Context {
	lingering, end := context.WithCancel(context.WithoutCancel(ctx))
	context.AfterFunc(ctx, func() {
		s.draining.Store(true)
		s.log.InfoContext(lingering, "draining", "delay", s.cfg.ShutdownDelay.String())
		time.AfterFunc(s.cfg.ShutdownDelay, end)
	})
	return lingering
}

func (s *Server) closeWhenDraining(c *fiber.Ctx) error {
	err := c.Next()
	if s.draining.Load() {
		c.Context().SetConnectionClose()
	}
	return err
}

// IsDraining reports whether the service has been told to stop.
func (s *Server) IsDraining() bool { return s.draining.Load() }
