//go:build full

package harness

// Size picks how much a slow test does: short in make test, and full in make test-full.
func Size[T any](_, full T) T { return full }
