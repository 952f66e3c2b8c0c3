package harness

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	critical   = `"msg":"[CRITICAL]`
	raceReport = "WARNING: DATA RACE"
	// linesOnFailure is how many of the last warnings and errors a failed test shows.
	linesOnFailure = 12
)

// logMark is how long each service's log was when a test began.
type logMark map[string]int64

// serviceLogs has one file for each replica.
func serviceLogs(dir string) []string {
	files, _ := filepath.Glob(filepath.Join(dir, "*-backend*.log")) // The pattern is well formed.
	return files
}

func markLogs(dir string) logMark {
	mark := logMark{}
	for _, file := range serviceLogs(dir) {
		if info, err := os.Stat(file); err == nil {
			mark[file] = info.Size()
		}
	}
	return mark
}

// Logged returns the lines with the text that either service has logged since the test began.
func (w *World) Logged(text string) []string {
	w.t.Helper()
	var lines []string
	for _, file := range serviceLogs(w.stack.LogDir()) {
		for line := range strings.Lines(string(Must(os.ReadFile(file))(w.t)[w.logs[file]:])) {
			if strings.Contains(line, text) {
				lines = append(lines, strings.TrimSpace(line))
			}
		}
	}
	return lines
}

// Critical returns the [CRITICAL] lines with the text so far, and lets such lines pass the closing check.
func (w *IsolatedWorld) Critical(text string) []string {
	w.t.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.expectedCritical = append(w.expectedCritical, text)
	return slices.DeleteFunc(w.Logged(critical), func(line string) bool { return !strings.Contains(line, text) })
}

func (w *World) verifyLogs() {
	for _, line := range w.Logged(critical) {
		if !slices.ContainsFunc(w.expectedCritical, func(text string) bool { return strings.Contains(line, text) }) {
			w.t.Errorf("an operator was called for: %s", line)
		}
	}
	if w.t.Failed() {
		lines := slices.Concat(w.Logged(`"level":"WARN"`), w.Logged(`"level":"ERROR"`))
		w.t.Logf("from the logs in %s:\n%s", w.stack.LogDir(), strings.Join(lines[max(0, len(lines)-linesOnFailure):], "\n"))
	}
}

func findRaces(dir string) error {
	var errs []error
	for _, file := range append(serviceLogs(dir), filepath.Join(dir, "sandbox.log")) {
		log, err := os.ReadFile(file)
		if _, report, found := strings.Cut(string(log), raceReport); found {
			err = fmt.Errorf("a data race is in %s:%.3000s", file, report)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}
