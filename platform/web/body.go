package web

import (
	"errors"
	"io"
	"os"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"
)

// readBodies reads every body but an upload's, which waits for its route's guards. Fiber's own limit is the same for
// every route, and would have any stranger's upload in memory before the token is looked at.
func (s *Server) readBodies(c *fiber.Ctx) error {
	if !s.uploads.match(c) {
		if err := readBody(c, c.Request().BodyStream(), maxJSONBytes); err != nil {
			return err
		}
	}
	return c.Next()
}

func readBody(c *fiber.Ctx, stream io.Reader, maxBytes int) (err error) {
	request := c.Request()
	if !request.IsBodyStream() {
		return nil
	}
	var body []byte
	switch length := request.Header.ContentLength(); {
	case length > maxBytes:
		return fiber.ErrRequestEntityTooLarge
	case length >= 0:
		body = make([]byte, length)
		_, err = io.ReadFull(stream, body)
	default:
		body, err = io.ReadAll(io.LimitReader(stream, int64(maxBytes)+1))
		if conn, ok := c.Context().Conn().(*clientConn); ok && conn.hungUp { // fasthttp takes that for the last chunk.
			err = io.ErrUnexpectedEOF
		}
	}
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return fiber.ErrRequestTimeout
	case err != nil:
		return fiber.ErrBadRequest
	case len(body) > maxBytes:
		return fiber.ErrRequestEntityTooLarge
	}
	request.SetBodyRaw(body)
	return nil
}

// closingIfUnread keeps the rest of a body from being read as the next request.
// It is no middleware, because Fiber answers an unknown method before it runs any.
func closingIfUnread(handle fasthttp.RequestHandler) fasthttp.RequestHandler {
	return func(call *fasthttp.RequestCtx) {
		handle(call)
		if !call.Request.IsBodyStream() {
			return
		}
		call.SetConnectionClose()
		if conn, ok := call.Conn().(*clientConn); ok {
			conn.hasUnreadInput.Store(true)
		}
	}
}
