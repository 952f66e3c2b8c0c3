package text

import (
	"lastcall/platform/fault"
	"lastcall/platform/phone"
)

// Phone returns the one spelling of a phone number. An empty field stays empty.
func Phone(bad *fault.Fields, field, typed string) string {
	number, err := phone.Parse(typed)
	if err != nil {
		bad.Add(field, "%s", err)
		return typed
	}
	return number
}
