package web

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/gofiber/fiber/v2"

	"lastcall/platform/fault"
)

const badText = "must be UTF-8 text without NUL"

var errEncodedBody = fault.New(fault.KindUnsupported, "unsupported_media_type", "a request body must not be compressed")

// refuseBadParameters stops NUL and invalid UTF-8 at the door, since PostgreSQL can store neither.
func refuseBadParameters(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
	if request.Get(fiber.HeaderContentEncoding) != "" {
		return ctx, errEncodedBody // Fiber would inflate it without a limit.
	}
	var bad fault.Fields
	check := func(name, value []byte) bool {
		if !utf8.Valid(value) || bytes.IndexByte(value, 0) >= 0 {
			bad.Add(strings.ToValidUTF8(string(name), "?"), badText)
		}
		return len(bad) < maxFieldErrors
	}
	for _, name := range request.Route().Params {
		if value, err := url.PathUnescape(request.Params(name)); err == nil {
			check([]byte(name), []byte(value))
		}
	}
	request.Context().QueryArgs().All()(check)
	request.Request().Header.All()(check)
	return ctx, bad.Err()
}

// refuseBadJSON does the same for a body. It decodes only one that looks suspect.
func refuseBadJSON(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
	body, forbidden := request.Request().Body(), "\x00"
	if !utf8.Valid(body) {
		forbidden += string(utf8.RuneError) // What the decoder makes of the invalid bytes.
	} else if !bytes.Contains(body, []byte(`\u0000`)) {
		return ctx, nil
	}
	var bad fault.Fields
	var document any
	if json.Unmarshal(body, &document) == nil { // huma reports what is not JSON.
		findText(document, "", forbidden, &bad)
	}
	return ctx, bad.Err()
}

func findText(node any, path, forbidden string, bad *fault.Fields) {
	switch node := node.(type) {
	case string:
		if strings.ContainsAny(node, forbidden) && len(*bad) < maxFieldErrors {
			bad.Add(strings.TrimPrefix(path, "."), badText)
		}
	case []any:
		for i, item := range node {
			findText(item, fmt.Sprintf("%s[%d]", path, i), forbidden, bad)
		}
	case map[string]any:
		for name, member := range node {
			findText(member, path+"."+name, forbidden, bad)
		}
	}
}
