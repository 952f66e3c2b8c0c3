package fault

import (
	"fmt"
	"strings"
)

// Field names one bad part of the input, as a path such as "lines[0].quantity".
type Field struct {
	Name    string
	Message string
}

// Fields collects everything that is wrong with an input, so that one answer names it all.
type Fields []Field

// Invalid reports a single bad field.
func Invalid(field, format string, args ...any) error {
	var bad Fields
	bad.Add(field, format, args...)
	return bad.Err()
}

// Add records a bad field.
func (f *Fields) Add(field, format string, args ...any) {
	*f = append(*f, Field{Name: field, Message: fmt.Sprintf(format, args...)})
}

// Check records err against the field, unless it is nil.
func (f *Fields) Check(field string, err error) {
	if err != nil {
		f.Add(field, "%s", err)
	}
}

// Err returns nil if nothing was recorded.
func (f *Fields) Err() error {
	if len(*f) == 0 {
		return nil
	}
	parts := make([]string, len(*f))
	for i, field := range *f {
		parts[i] = field.Name + ": " + field.Message
	}
	return &Error{Kind: KindInvalid, Code: "invalid_input", Message: strings.Join(parts, "; "), Fields: *f}
}
