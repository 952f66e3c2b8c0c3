package devstack

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/local/devstack/ports"
	"lastcall/deploy/local/devstack/process"
	"lastcall/deploy/local/devstack/servers"
)

// WithTestServers starts one of each server on free ports, calls use with the TEST_* settings that adapter tests
// read, and then removes the servers and their data.
func WithTestServers(ctx context.Context, broker Broker, progress io.Writer, use func(Settings) error) error {
	cache, err := install.OpenCache(progress)
	if err != nil {
		return err
	}
	programs, err := cache.Databases(ctx)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "lastcall-servers-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binaries := install.Binaries(dir)
	if err := binaries.Build(ctx, install.Broker); err != nil {
		return err
	}
	base, release, err := ports.Reserve(ctx)
	if err != nil {
		return err
	}
	defer release()

	postgres := servers.Postgres{
		Name: "postgres", Bin: programs.PostgresBin, Dir: filepath.Join(dir, "postgres"), Port: base.Port(ports.MainPostgres), Disposable: true,
	}
	redis := servers.Redis{Program: programs.Redis, Dir: filepath.Join(dir, "redis"), Port: base.Port(ports.Redis)}
	mongo := servers.MongoDB{Program: programs.MongoDB, Dir: filepath.Join(dir, "mongodb"), Port: base.Port(ports.MongoDB)}
	if mongo.Program, err = thisKernel().mongoDBFor(ctx, mongo.Dir, mongo.Program, cache.MongoDB7); err != nil {
		return err
	}
	kafka, err := broker.spec(ctx, cache, binaries, dir, base, 0)
	if err != nil {
		return err
	}

	var others process.Group
	report := func(crash error) { fmt.Fprintln(progress, crash) }
	for _, spec := range []process.Spec{redis.Spec(), mongo.Spec(), kafka} {
		others = append(others, process.New(spec, dir, report))
	}
	defer others.Kill()
	// Killed, PostgreSQL would leave shared memory behind.
	database := process.New(postgres.Spec(), dir, report)
	defer database.Stop()
	if err := append(others, database).Start(ctx); err != nil {
		return err
	}
	return use(Settings{
		"TEST_POSTGRES_URL":  postgres.URL(),
		"TEST_REDIS_URL":     redis.URL(),
		"TEST_MONGODB_URL":   mongo.URL(),
		"TEST_KAFKA_BROKERS": base.Addr(ports.Kafka),
	})
}
