package demo

import (
	"fmt"
	"time"
)

const (
	waitLimit    = 2 * time.Minute
	pollInterval = 50 * time.Millisecond
)

// poll asks until the answer is yes or an error.
func poll(awaited string, done func() (bool, error)) error {
	for deadline := time.Now().Add(waitLimit); time.Now().Before(deadline); time.Sleep(pollInterval) {
		if yes, err := done(); yes || err != nil {
			return err
		}
	}
	return fmt.Errorf("waited %s for %s, which did not happen", waitLimit, awaited)
}
