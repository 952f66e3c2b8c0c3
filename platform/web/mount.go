package web

import (
	"context"
	"encoding/json"
	"maps"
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

// Refuse has a mounted handler answer an error as the API does.
func (s *Server) Refuse(ctx context.Context, w http.ResponseWriter, err error) {
	problem := s.problemOf(ctx, err)
	maps.Copy(w.Header(), problem.GetHeaders())
	w.Header().Set(fiber.HeaderContentType, problemType)
	w.WriteHeader(problem.Status)
	_ = json.NewEncoder(w).Encode(problem) // A Problem always encodes.
}

// ServeUncached is Mount for a GET whose answers no cache may keep.
func (s *Server) ServeUncached(path string, handler http.Handler) {
	s.app.Get(path, adaptor.HTTPHandler(handler))
}
