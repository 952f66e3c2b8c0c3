package web

import (
	"bytes"
	"io"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gofiber/fiber/v2"
)

type humaContext = huma.Context

// fiberCall corrects huma's view of a Fiber request.
type fiberCall struct {
	humaContext
	request *fiber.Ctx
}

// AppendHeader gives each value its own line. Fiber would join them with commas, which breaks Set-Cookie.
func (c fiberCall) AppendHeader(name, value string) { c.request.Response().Header.Add(name, value) }

// BodyReader returns the body that has been read already. huma would look for its stream.
func (c fiberCall) BodyReader() io.Reader { return bytes.NewReader(c.request.Request().Body()) }

func (c fiberCall) Unwrap() huma.Context { return c.humaContext }
