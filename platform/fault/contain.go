package fault

import (
	"fmt"
	"runtime/debug"
)

// Contain runs work, and returns its panic as an internal error. A panic in a goroutine would otherwise end the process,
// and stored data that causes one would end every replica at each start.
func Contain(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
