// Package production tests what a deployment relies on: telemetry, migrations, restarts and the rotation of keys.
package production

import (
	"testing"

	h "lastcall/deploy/test/e2e/harness"
)

const replicas = 2

func TestMain(m *testing.M) { h.Main(m) }
