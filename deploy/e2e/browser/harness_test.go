//go:build browser

package browser

import h "lastcall/deploy/e2e/harness"

func init() { h.PeopleUsePages = true }
