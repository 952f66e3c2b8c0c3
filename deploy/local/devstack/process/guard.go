package process

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"syscall"
)

// guardScript kills the processes on the last line of its input when that input ends.
const guardScript = `while read -r line; do pids=$line; done; [ -z "$pids" ] || kill -KILL $pids`

// guard ends a server whose parent died without the chance to. The parent holds the only writing end of the
// guard's input, and the kernel closes that however the parent goes. Unlike Linux's parent-death signal,
// this also works on macOS and reaches the frozen children of a server.
type guard struct {
	shell *exec.Cmd
	input io.WriteCloser
}

func startGuard() (*guard, error) {
	shell := exec.CommandContext(context.Background(), "/bin/sh", "-c", guardScript)
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, err := shell.StdinPipe()
	if err != nil {
		return nil, err
	}
	return &guard{shell: shell, input: input}, shell.Start()
}

// watch replaces the processes that the guard would kill.
func (g *guard) watch(pids ...int) {
	fmt.Fprintln(g.input, strings.Trim(fmt.Sprint(pids), "[]"))
}

func (g *guard) dismiss() {
	g.watch()
	g.input.Close()
	_ = g.shell.Wait() // It had nothing left to do.
}
