package httpapi

import (
	"net/url"
	"strings"

	"github.com/google/uuid"

	"lastcall/platform/convert"
)

// MaxImageBytes bounds an upload.
const MaxImageBytes = 15 << 20

// StorePath is embedded by the inputs of routes below a store.
type StorePath struct {
	StoreID uuid.UUID `path:"store_id" format:"uuid"`
}

// ProductPath is embedded by the inputs of routes below a product.
type ProductPath struct {
	StorePath
	ProductID uuid.UUID `path:"product_id" format:"uuid"`
}

// AccountPath is embedded by the inputs of routes below an account.
type AccountPath struct {
	AccountID uuid.UUID `path:"account_id" format:"uuid"`
}

// Idempotent is embedded by the inputs of routes that take an Idempotency-Key.
type Idempotent struct {
	Key string `header:"Idempotency-Key" maxLength:"255" doc:"For 24 hours, a repeat with this key gets the first success again"`
}

// ImageOutput is an answer that is an image.
type ImageOutput struct {
	ContentType  string `header:"Content-Type"`
	CacheControl string `header:"Cache-Control"`
	Body         []byte
}

// Form is embedded by the inputs of routes whose body is a form.
type Form struct {
	RawBody []byte `contentType:"application/x-www-form-urlencoded"`
}

// Values leaves out what it cannot read, which then fails the check of the rest.
func (f Form) Values() url.Values {
	values, _ := url.ParseQuery(string(f.RawBody))
	return values
}

// CommaLists takes both ?a=x,y and ?a=x&a=y. Dropping the second allergen of either would be dangerous.
func CommaLists[T ~string](lists []string) []T {
	items := strings.FieldsFunc(strings.Join(lists, ","), func(r rune) bool { return r == ',' })
	return convert.Slice(items, func(item string) T { return T(item) })
}
