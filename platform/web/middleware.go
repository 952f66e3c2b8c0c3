package web

import (
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/cors"

	"lastcall/platform/fault"
)

func recoverPanic(c *fiber.Ctx) error { return fault.Contain(c.Next) }

func safeHeaders(c *fiber.Ctx) error {
	c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	c.Set(fiber.HeaderCacheControl, "no-store")
	return c.Next()
}

func allowOrigins(origins []string) fiber.Handler {
	return cors.New(cors.Config{
		AllowOrigins:     strings.Join(origins, ","),
		AllowCredentials: true,
		AllowHeaders:     "Authorization,Content-Type,Idempotency-Key,If-Match,Last-Event-ID,X-Request-ID,traceparent," + CSRFHeader + "," + accountHeader,
		ExposeHeaders:    "ETag,Retry-After,X-Request-ID",
		MaxAge:           600,
	})
}
