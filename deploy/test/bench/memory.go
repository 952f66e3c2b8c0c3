package main

import (
	"fmt"
	"os"
	"regexp"
	"strconv"

	"lastcall/deploy/local/devstack"
)

const memoryLimitMB = 100

var peakResident = regexp.MustCompile(`VmHWM:\s+(\d+) kB`)

func (r *rig) peakMB(service devstack.Service) float64 {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", must(r.Processes(string(service)))[0].PID())))
	return must(strconv.ParseFloat(string(peakResident.FindSubmatch(status)[1]), 64)) * 1024 / 1e6
}

func (r *rig) noteMemory() {
	for _, service := range devstack.Services {
		r.lab.peakMB[service] = max(r.lab.peakMB[service], r.peakMB(service))
	}
}

func (l *lab) memoryResults() (results []result) {
	for _, service := range devstack.Services {
		if peak, measured := l.peakMB[service]; measured {
			results = append(results, result{what: "Peak resident memory of " + string(service), unit: "MB", ours: peak, target: atMost(memoryLimitMB)})
		}
	}
	return results
}
