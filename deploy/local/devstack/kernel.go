package devstack

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// kernel is Linux's release, such as 6.19.3-arch1. It is empty on other systems.
type kernel string

func thisKernel() kernel {
	release, _ := os.ReadFile("/proc/sys/kernel/osrelease") // Only Linux has it.
	return kernel(strings.TrimSpace(string(release)))
}

// stopsMongoDB8 is MongoDB's SERVER-121912.
func (k kernel) stopsMongoDB8() bool {
	version := make([]int, 3)
	_, _ = fmt.Sscanf(string(k), "%d.%d.%d", &version[0], &version[1], &version[2]) // What is missing stays zero.
	return slices.Compare(version, []int{6, 19, 0}) >= 0 && slices.Compare(version, []int{7, 0, 13}) <= 0
}

// mongoDBFor picks the mongod for a data folder. A new one gets 7.0 where 8.0 would not start, and then keeps it on any kernel.
// Data that 8.0 has made stays with 8.0, since 7.0 cannot open it.
func (k kernel) mongoDBFor(ctx context.Context, dir, usual string, older func(context.Context) (string, error)) (string, error) {
	marker := filepath.Join(dir, "made-by-7.0")
	if exists(marker) {
		return older(ctx)
	}
	if !k.stopsMongoDB8() || exists(filepath.Join(dir, "WiredTiger")) {
		return usual, nil
	}
	program, err := older(ctx)
	if err != nil {
		return usual, nil //nolint:nilerr // The mongod on PATH may do. If it fails, explain says why.
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	return program, os.WriteFile(marker, nil, 0o600)
}

// explain adds the likely cause and the ways out to a failed start of MongoDB.
func (k kernel) explain(err error, dir string) error {
	if err == nil || !k.stopsMongoDB8() || !strings.Contains(err.Error(), "mongodb") {
		return err
	}
	return fmt.Errorf("%w\nMongoDB 8.0 does not start on Linux 6.19 to 7.0.13 (SERVER-121912), and this is %s. Boot another kernel to keep the order history. "+
		"Or move %s away: with micromamba installed, a new one is made with MongoDB 7.0", err, k, dir)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
