package web

import (
	"errors"
	"net/http"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"lastcall/platform/fault"
)

var missingProperty = regexp.MustCompile(`^expected required property (\S+) to be present$`)

func validationProblem(status int, message string, causes ...error) huma.StatusError {
	if codeOfStatus[status] == "" {
		return internalProblem()
	}
	if status == http.StatusUnsupportedMediaType {
		return newProblem(status, codeOfStatus[status], "send the body as JSON, with the header Content-Type: application/json")
	}
	problem := newProblem(status, codeOfStatus[status], message)
	var bad fault.Fields
	for _, cause := range causes[:min(len(causes), maxFieldErrors)] {
		detail, ok := errors.AsType[*huma.ErrorDetail](cause)
		if !ok {
			continue
		}
		field := FieldProblem{Field: detail.Location, Message: detail.Message}
		if missing := missingProperty.FindStringSubmatch(detail.Message); missing != nil {
			field = FieldProblem{Field: detail.Location + "." + missing[1], Message: "is required"}
		}
		if _, name, ok := strings.Cut(field.Field, "."); ok { // Drop "body", "query", "path" or "header".
			field.Field = name
		}
		problem.Errors = append(problem.Errors, field)
		bad.Add(field.Field, "%s", field.Message)
	}
	if err := bad.Err(); err != nil { // In place of huma's "validation failed".
		problem.Detail = err.Error()
	}
	return problem
}
