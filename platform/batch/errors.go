package batch

import (
	"errors"
	"fmt"
	"slices"
)

// shownErrors keeps an outage, in which thousands of items fail, to a short log line.
const shownErrors = 5

// Join is errors.Join with a message of bounded length.
func Join(errs ...error) error {
	if errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil }); len(errs) <= shownErrors {
		return errors.Join(errs...)
	}
	return manyError(errs)
}

type manyError []error

func (e manyError) Error() string {
	return fmt.Sprintf("%v\nand %d more errors", errors.Join(e[:shownErrors]...), len(e)-shownErrors)
}

func (e manyError) Unwrap() []error { return e }
