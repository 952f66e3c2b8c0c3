package web

import (
	"github.com/danielgtaylor/huma/v2"
	"github.com/gofiber/fiber/v2"
)

type humaContext = huma.Context

// headerLines gives each value of a header its own line. Fiber would join them with commas, which breaks Set-Cookie.
type headerLines struct {
	humaContext
	request *fiber.Ctx
}

func (h headerLines) AppendHeader(name, value string) { h.request.Response().Header.Add(name, value) }

func (h headerLines) Unwrap() huma.Context { return h.humaContext }
