package financehttp

import (
	"runtime/debug"
	"sync"
)

const closingGCPercent = 30

// gcSetting is held by the month's close that has changed the setting, which is the whole process's.
var gcSetting sync.Mutex

// collectOften trades processor time for memory until stop is called. A month's close mostly waits for PortOne,
// and each page that it has compared is garbage, which would otherwise double the heap.
func collectOften() (stop func()) {
	if !gcSetting.TryLock() {
		return func() {}
	}
	usual := debug.SetGCPercent(closingGCPercent)
	return func() {
		debug.SetGCPercent(usual)
		gcSetting.Unlock()
	}
}
