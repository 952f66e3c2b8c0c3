// Package installation is the company that runs this marketplace.
package installation

// Identity is what people are told of it.
type Identity struct {
	Name string
	// SupportContact is an address, a phone number or a link. It may be empty.
	SupportContact string
}
