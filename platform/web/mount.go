package web

import (
	"net/http"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/adaptor"
)

// Mount serves a path outside the API: without guards, and absent from its document.
// The handler says how its answers may be cached.
func (s *Server) Mount(method, path string, handler http.Handler) {
	serve := adaptor.HTTPHandler(handler)
	s.app.Add(method, path, func(c *fiber.Ctx) error {
		c.Response().Header.Del(fiber.HeaderCacheControl)
		return serve(c)
	})
}
