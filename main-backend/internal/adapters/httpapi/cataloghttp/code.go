package cataloghttp

import (
	"encoding/json"

	"github.com/danielgtaylor/huma/v2"

	"lastcall/platform/convert"
)

// Code is an id from the seller's own systems. It tells a field that was left out, which changes nothing, from null, which clears it.
type Code struct {
	given bool
	text  string
}

func presentCode(text string) Code { return Code{given: true, text: text} }

func (c *Code) UnmarshalJSON(data []byte) error {
	c.given = true
	return json.Unmarshal(data, &c.text)
}

func (c Code) MarshalJSON() ([]byte, error) { return json.Marshal(convert.OrNull(c.text)) }

// Schema implements huma.SchemaProvider.
func (Code) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeString, Nullable: true, Description: "Your own id for it, of up to 64 characters. If an edit leaves it out, it stays as it is"}
}
