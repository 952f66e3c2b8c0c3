package cataloghttp

import (
	"strconv"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

// degrees is read from text, because zero is a place too.
type degrees string

// TransformSchema implements huma.SchemaTransformer.
func (degrees) TransformSchema(_ huma.Registry, schema *huma.Schema) *huma.Schema {
	schema.Format = "double"
	return web.ShownAs(schema, huma.TypeNumber)
}

func (typed degrees) parse(bad *fault.Fields, field string) *float64 {
	if typed == "" {
		return nil
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(string(typed)), 64)
	if err != nil {
		bad.Add(field, "must be a number of degrees, such as 37.556")
	}
	return &value
}

func optionalInstant(bad *fault.Fields, field, typed string) time.Time {
	if typed == "" {
		return time.Time{}
	}
	at, err := calendar.ParseInstant(typed)
	bad.Check(field, err)
	return at
}
