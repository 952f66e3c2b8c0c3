// Package buying tests the way from signing in to picking up, through the running services.
package buying

import (
	"testing"

	"lastcall/deploy/test/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
