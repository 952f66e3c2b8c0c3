package web

import (
	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"
)

type upload struct {
	method, pattern string
	maxBytes        int
}

// bodyLimit runs between a request's header and its body, so an oversized upload is refused unread.
// Fiber's own limit is the same for every route.
func (s *Server) bodyLimit(header *fasthttp.RequestHeader) fasthttp.RequestConfig {
	for _, u := range s.uploads {
		if string(header.Method()) == u.method && fiber.RoutePatternMatch(string(header.RequestURI()), u.pattern) {
			return fasthttp.RequestConfig{MaxRequestBodySize: u.maxBytes}
		}
	}
	return fasthttp.RequestConfig{MaxRequestBodySize: maxJSONBytes}
}
