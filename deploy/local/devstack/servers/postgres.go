// Package servers says how to run PostgreSQL, Redis, MongoDB and a Kafka broker on loopback.
package servers

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"

	"github.com/jackc/pgx/v5"

	"lastcall/deploy/local/devstack/process"
)

const (
	database = "lastcall"
	// nobody is the user and group that PostgreSQL runs as when we are root, which it refuses to be.
	nobody = 65534
)

// Postgres is a server with one database. A missing Dir is created at start.
type Postgres struct {
	Name string
	Bin  string
	Dir  string
	Port int
	// Disposable data outlives the server's death, but not the machine's.
	Disposable bool
	// Template, if set, is where an empty cluster is made once and then copied, which takes a tenth of the work.
	Template string
	// StandbyOf, if set, is the port of the server that this one copies, and then follows.
	StandbyOf int
}

// URL connects as the superuser.
func (p Postgres) URL() string { return p.urlOf(database) }

func (p Postgres) Spec() process.Spec {
	// On SIGTERM PostgreSQL would wait for its clients to leave.
	return process.Spec{Name: p.Name, Command: p.command, Ready: p.ensureDatabase, StopSignal: syscall.SIGINT}
}

// Follow throws the data of a stopped server away, and makes it a standby of the one at the port.
func (p Postgres) Follow(ctx context.Context, port int) error {
	if err := os.RemoveAll(p.Dir); err != nil {
		return err
	}
	p.StandbyOf, p.Template = port, ""
	return p.initialise(ctx)
}

func (p Postgres) urlOf(database string) string {
	return fmt.Sprintf("postgres://postgres@127.0.0.1:%d/%s?sslmode=disable", p.Port, database)
}

func (p Postgres) command(ctx context.Context) (*exec.Cmd, error) {
	if err := p.initialise(ctx); err != nil {
		return nil, err
	}
	// After SIGKILL this file names a process id that may by now be someone else's.
	if err := os.RemoveAll(filepath.Join(p.Dir, "postmaster.pid")); err != nil {
		return nil, err
	}
	cmd := process.Command(filepath.Join(p.Bin, "postgres"), "-p", strconv.Itoa(p.Port),
		"-c", "listen_addresses=127.0.0.1", "-c", "unix_socket_directories=", "-c", "max_connections=500",
		"-c", "timezone=UTC", "-c", "jit=off", "-c", "fsync="+strconv.FormatBool(!p.Disposable))
	return cmd, useDataDir(cmd, p.Dir)
}

// initialise makes a missing cluster. It works in a folder beside Dir, so that an interrupted run leaves no half-made one.
func (p Postgres) initialise(ctx context.Context) error {
	if _, err := os.Stat(p.Dir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	draft := p.Dir + ".new"
	if err := os.RemoveAll(draft); err != nil {
		return err
	}
	if err := os.MkdirAll(draft, 0o700); err != nil {
		return err
	}
	fill := p.initdb
	if p.Template != "" {
		fill = p.copyTemplate
	} else if p.StandbyOf != 0 {
		fill = p.copyPrimary
	}
	if err := fill(ctx, draft); err != nil {
		return err
	}
	return os.Rename(draft, p.Dir)
}

// makingTemplate lets one of the servers that start together make the template.
var makingTemplate sync.Mutex

func (p Postgres) copyTemplate(ctx context.Context, dir string) error {
	makingTemplate.Lock()
	err := Postgres{Bin: p.Bin, Dir: p.Template}.initialise(ctx)
	makingTemplate.Unlock()
	if err != nil {
		return err
	}
	// Unlike os.CopyFS, cp keeps the owner and the modes, which PostgreSQL checks.
	return process.Run(exec.CommandContext(ctx, "cp", "-Rp", p.Template+"/.", dir))
}

func (p Postgres) initdb(ctx context.Context, dir string) error {
	initdb := exec.CommandContext(ctx, filepath.Join(p.Bin, "initdb"), "--username=postgres", "--auth=trust", "--no-sync",
		"--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US")
	if err := useDataDir(initdb, dir); err != nil {
		return err
	}
	return process.Run(initdb)
}

func (p Postgres) copyPrimary(ctx context.Context, dir string) error {
	backup := exec.CommandContext(ctx, filepath.Join(p.Bin, "pg_basebackup"), "--host=127.0.0.1", "--port="+strconv.Itoa(p.StandbyOf),
		"--username=postgres", "--checkpoint=fast", "--no-sync", "--write-recovery-conf")
	if err := useDataDir(backup, dir); err != nil {
		return err
	}
	return process.Run(backup)
}

// useDataDir points a PostgreSQL program at dir. Under root the program runs as nobody, who may have no way down
// to dir (root's home is closed to others), so it inherits the open folder and finds it through /proc.
func useDataDir(cmd *exec.Cmd, dir string) error {
	if os.Geteuid() != 0 {
		cmd.Args = append(cmd.Args, "-D", dir)
		return nil
	}
	if err := os.Chown(dir, nobody, nobody); err != nil {
		return err
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	cmd.ExtraFiles = []*os.File{folder}
	cmd.Args = append(cmd.Args, "-D", "/proc/self/fd/3")
	cmd.Dir = "/"
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	return nil
}

func (p Postgres) ensureDatabase(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, p.urlOf("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	var exists bool
	err = conn.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)", database).Scan(&exists)
	if err != nil || exists {
		return err
	}
	_, err = conn.Exec(ctx, "CREATE DATABASE "+database)
	return err
}
