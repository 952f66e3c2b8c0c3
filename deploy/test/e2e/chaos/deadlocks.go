package chaos

import (
	"os"
	"path/filepath"
	"strings"
)

// findDeadlocks reads PostgreSQL's logs, since a client that repeats its request never notices one.
func findDeadlocks(logDir string) (found []Violation, _ error) {
	files, err := os.ReadDir(logDir)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if !strings.Contains(file.Name(), "postgres") {
			continue
		}
		log, err := os.ReadFile(filepath.Join(logDir, file.Name()))
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(log)) {
			if strings.Contains(line, "deadlock detected") {
				found = append(found, Violation{Rule: "deadlock", Detail: file.Name() + ": " + strings.TrimSpace(line)})
			}
		}
	}
	return found, nil
}
