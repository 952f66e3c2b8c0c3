package web

import (
	"reflect"
	"slices"

	"github.com/danielgtaylor/huma/v2"
)

func init() { //nolint:gochecknoinits // huma takes these from package variables.
	huma.NewError = validationProblem
	huma.DefaultArrayNullable = false
}

func document(title Title) huma.Config {
	config := huma.DefaultConfig(string(title), "1")
	config.DocsPath, config.SchemasPath = "", ""                                                  // huma's own page loads from a CDN.
	config.CreateHooks = nil                                                                      // No $schema field in answers.
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[int](), reflect.TypeFor[int32]()) // Counts; amounts are int64.
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		accountScheme:  {Type: "http", Scheme: "bearer", BearerFormat: "JWT", Description: "An account's access token"},
		operatorScheme: {Type: "http", Scheme: "bearer", Description: "An operator's token"},
	}
	return config
}

// Document returns the OpenAPI document of the routes that have been added, as YAML.
func (s *Server) Document() ([]byte, error) { return s.api.OpenAPI().YAML() }

// commonErrorCodes are those that any service can answer with.
var commonErrorCodes = []string{
	"account_changed", "csrf_header_missing", "dead_letter_resolved", "dependency_unavailable", "internal", "invalid_input", "malformed_request",
	"method_not_allowed", "not_found", "rate_limited", "request_timeout", "route_not_found", "too_large", "unauthenticated",
	"unsupported_media_type", "wrong_role",
}

// ListErrorCodes puts the service's own codes in the API document, beside the common ones.
func (s *Server) ListErrorCodes(codes ...string) {
	schemas := s.api.OpenAPI().Components.Schemas
	all := slices.Sorted(slices.Values(slices.Concat(codes, commonErrorCodes)))
	schemas.Schema(reflect.TypeFor[Problem](), false, "").Properties["code"] = Enum(schemas, "ErrorCode", "Branch on this. New codes may be added", all...)
}

// Enum adds a named list of values to the API document and refers to it, so that a generated client has one type for them.
func Enum[T ~string](schemas huma.Registry, name, description string, values ...T) *huma.Schema {
	enum := &huma.Schema{Type: huma.TypeString, Description: description}
	for _, value := range values {
		enum.Enum = append(enum.Enum, string(value))
	}
	enum.PrecomputeMessages()
	schemas.Map()[name] = enum
	return &huma.Schema{Ref: "#/components/schemas/" + name}
}

// ShownAs has the API document give a stricter type than the server checks, for input that the handler reads more kindly.
func ShownAs(schema *huma.Schema, shown string) *huma.Schema {
	schema.Extensions = map[string]any{"type": shown}
	return schema
}

// listTag puts the public routes' headings first in the API document, in the order of their routes.
func (g Group) listTag() {
	document := g.server.api.OpenAPI()
	if g.prefix == publicPrefix && !slices.ContainsFunc(document.Tags, func(tag *huma.Tag) bool { return tag.Name == g.tag }) {
		document.Tags = append(document.Tags, &huma.Tag{Name: g.tag})
	}
}
