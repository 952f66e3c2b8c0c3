// Package setting reads environment variables into structs with env tags. Every complaint names its variable.
//
// A number or duration must be above zero, unless its field has a tag such as least:"0".
package setting

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"

	"github.com/caarlos0/env/v11"
)

// Read returns the process's settings.
func Read[Config any]() (Config, error) {
	return From[Config](env.ToMap(os.Environ()))
}

// From returns the settings in an environment, without the spaces round each value and each item of a list.
func From[Config any](environment map[string]string) (cfg Config, err error) {
	variables := variablesOf(reflect.ValueOf(&cfg).Elem(), "")
	tidied := map[string]string{}
	for _, v := range variables {
		tidied[v.name] = v.tidy(environment[v.name])
	}

	var problems []error
	if err := env.ParseWithOptions(&cfg, env.Options{Environment: tidied}); err != nil {
		for _, v := range variables {
			problems = append(problems, complaint[Config](v.name, tidied[v.name]))
		}
		return cfg, cmp.Or(errors.Join(problems...), err)
	}
	for _, v := range variables {
		problems = append(problems, v.checkLeast())
	}
	return cfg, errors.Join(problems...)
}

// complaint parses one variable alone, because the library's error names only a Go field.
func complaint[Config any](name, text string) error {
	_, err := env.ParseAsWithOptions[Config](env.Options{Environment: map[string]string{name: text}})
	if unreadable, ok := errors.AsType[env.ParseError](err); ok {
		return fmt.Errorf("%s: %w", name, unreadable.Err)
	}
	if all, ok := errors.AsType[env.AggregateError](err); ok && slices.Contains(all.Errors, error(env.EmptyVarError{Key: name})) {
		return fmt.Errorf("%s is not set", name)
	}
	return nil
}
