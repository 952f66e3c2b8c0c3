package web

import (
	"errors"
	"io"
	"os"

	"github.com/gofiber/fiber/v2"
)

// readBodies reads every body but an upload's, which waits for its route's guards. Fiber's own limit is the same for
// every route, and would have any stranger's upload in memory before the token is looked at.
func (s *Server) readBodies(c *fiber.Ctx) error {
	defer closeIfUnread(c)
	if !s.uploads.match(c) {
		if err := readBody(c, maxJSONBytes); err != nil {
			return err
		}
	}
	return c.Next()
}

func readBody(c *fiber.Ctx, maxBytes int) (err error) {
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
		_, err = io.ReadFull(request.BodyStream(), body)
	default:
		body, err = io.ReadAll(io.LimitReader(request.BodyStream(), int64(maxBytes)+1))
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

// closeIfUnread keeps the rest of a body from being read as the next request.
func closeIfUnread(c *fiber.Ctx) {
	if !c.Request().IsBodyStream() {
		return
	}
	c.Context().SetConnectionClose()
	if conn, ok := c.Context().Conn().(*clientConn); ok {
		conn.hasUnreadInput.Store(true)
	}
}
