// Package marketplace tests what customers, sellers and operators do around a purchase, through the running services.
package marketplace

import (
	"testing"

	"lastcall/deploy/test/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
