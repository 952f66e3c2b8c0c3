// Package install gets the programs that the local stack runs: pinned servers, and this repository's binaries.
package install

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"
)

// rootCache is outside root's home, which the user that PostgreSQL runs as cannot enter.
const rootCache = "/var/cache/lastcall"

// Cache is a folder that all of a user's stacks share.
type Cache struct {
	dir      string
	progress io.Writer
}

// OpenCache uses LASTCALL_CACHE, or else the user's cache folder. Installations are announced on progress.
func OpenCache(progress io.Writer) (Cache, error) {
	dir, err := cacheDir()
	if err != nil {
		return Cache{}, fmt.Errorf("find a cache folder; LASTCALL_CACHE names one: %w", err)
	}
	return Cache{dir: dir, progress: progress}, nil
}

func cacheDir() (string, error) {
	if dir := os.Getenv("LASTCALL_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	if os.Geteuid() == 0 {
		return rootCache, nil
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "lastcall"), err
}

// once returns the entry's folder, which fill has completed now or at some earlier time.
// The entry is filled in place, because a conda environment cannot be moved.
func (c Cache) once(entry string, fill func(dir string) error) (string, error) {
	dir := filepath.Join(c.dir, entry)
	lock, err := awaitLock(dir + ".lock")
	if err != nil {
		return "", err
	}
	defer lock.Close()

	complete := filepath.Join(dir, ".complete")
	if _, err := os.Stat(complete); err == nil {
		return dir, nil
	}
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	if err := fill(dir); err != nil {
		return "", err
	}
	return dir, os.WriteFile(complete, nil, 0o644)
}

// awaitLock makes other processes take turns. Closing the file, or dying, lets the next one in.
func awaitLock(path string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	lock, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	return lock, syscall.Flock(int(lock.Fd()), syscall.LOCK_EX)
}
