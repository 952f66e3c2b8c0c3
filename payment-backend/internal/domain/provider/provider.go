// Package provider holds the rules of the payment gateways behind PortOne, one of which each channel leads to.
package provider

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Name is PortOne's pgProvider.
type Name string

// Unknown is the gateway of a channel that no seller and no payment has named yet.
const Unknown Name = ""

// Names lists the gateways that have rules.
func Names() []Name { return slices.Sorted(maps.Keys(table)) }

// Parse takes a name as it was typed. An empty one is Unknown.
func Parse(typed string) (Name, error) {
	name := Name(strings.ToUpper(strings.TrimSpace(typed)))
	if name != Unknown && !name.Known() {
		return Unknown, fmt.Errorf("must be one of %s", List(Names()))
	}
	return name, nil
}

// Known reports whether the gateway has rules of its own.
func (n Name) Known() bool {
	_, known := table[n]
	return known
}

// Rules returns what the gateway takes.
func (n Name) Rules() Rules {
	if rules, known := table[n]; known {
		return rules
	}
	return whileUnknown
}

// List words choices for a refusal.
func List[T ~string](choices []T) string {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	return strings.Join(words, ", ")
}
