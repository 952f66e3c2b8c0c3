package servers

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strconv"

	"lastcall/deploy/local/devstack/process"
)

// Redis keeps its data in an append-only file.
type Redis struct {
	Program string
	Dir     string
	Port    int
}

func (r Redis) URL() string { return "redis://" + loopback(r.Port) }

func (r Redis) Spec() process.Spec {
	return process.Spec{Name: "redis", Command: r.command, Ready: r.ping}
}

func (r Redis) command(context.Context) (*exec.Cmd, error) {
	return process.Command(r.Program, "--bind", "127.0.0.1", "--port", strconv.Itoa(r.Port),
		"--dir", r.Dir, "--appendonly", "yes", "--save", ""), os.MkdirAll(r.Dir, 0o700)
}

// ping is needed because Redis accepts connections while it is still loading.
func (r Redis) ping(ctx context.Context) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", loopback(r.Port))
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	fmt.Fprint(conn, "PING\r\n")
	answer, err := bufio.NewReader(conn).ReadString('\n')
	if err == nil && answer != "+PONG\r\n" {
		return fmt.Errorf("redis answers %q", answer)
	}
	return err
}

func loopback(port int) string { return "127.0.0.1:" + strconv.Itoa(port) }
