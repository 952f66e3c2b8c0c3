package servers

import (
	"context"
	"os"
	"os/exec"
	"strconv"

	"lastcall/deploy/local/devstack/process"
)

// MongoDB is a standalone server.
type MongoDB struct {
	Program string
	Dir     string
	Port    int
}

func (m MongoDB) URL() string { return "mongodb://" + loopback(m.Port) + "/lastcall" }

func (m MongoDB) Spec() process.Spec {
	return process.Spec{Name: "mongodb", Command: m.command, Ready: process.Listening(loopback(m.Port))}
}

func (m MongoDB) command(context.Context) (*exec.Cmd, error) {
	return process.Command(m.Program, "--bind_ip", "127.0.0.1", "--port", strconv.Itoa(m.Port), "--nounixsocket",
		"--dbpath", m.Dir, "--quiet", "--wiredTigerCacheSizeGB", "0.25",
		"--setParameter", "diagnosticDataCollectionEnabled=false"), os.MkdirAll(m.Dir, 0o700)
}
