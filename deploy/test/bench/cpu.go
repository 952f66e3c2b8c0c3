package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// clockTick is the unit of the times in /proc.
const clockTick = 10 * time.Millisecond

// cpuTimes returns what each of the stack's processes has used so far, with its children.
func (r *rig) cpuTimes(names []string) []time.Duration {
	times := make([]time.Duration, len(names))
	for _, path := range must(filepath.Glob("/proc/[0-9]*/stat")) {
		stat, err := os.ReadFile(path)
		if err != nil {
			continue // It has ended.
		}
		// After the command's name come the state and the parent, and from the twelfth field the times: its own, and its ended children's.
		pid, fields := filepath.Base(filepath.Dir(path)), strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		for i, name := range names {
			if wanted := strconv.Itoa(must(r.Processes(name))[0].PID()); pid == wanted || fields[1] == wanted {
				for _, ticks := range fields[11:15] {
					times[i] += time.Duration(must(strconv.Atoi(ticks))) * clockTick
				}
			}
		}
	}
	return times
}
