package devstack

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/local/devstack/ports"
)

const defaultHome = ".lastcall"

// Config says which stack to run.
type Config struct {
	// Home holds the data, logs and secrets.
	Home     string
	PortBase ports.Base
	Replicas int
	Broker   Broker
	// KafkaBrokers names an existing cluster, in place of Broker.
	KafkaBrokers []string
	// Settings go to the services and the sandbox, and beat both the environment and the stack's own.
	Settings Settings
	// ServiceSettings go to one service, and beat Settings.
	ServiceSettings map[Service]Settings
	// AdvertisedKafkaPort, if set, is where the broker sends its clients: a relay of the caller's that leads to it.
	AdvertisedKafkaPort int
	// Binaries have been built by the caller. Left empty, the stack builds them into Home.
	Binaries install.Binaries
	// Disposable data need not survive a power cut.
	Disposable bool
	// PostgresTemplate is a folder that the stacks of one process share, to start faster. It is optional.
	PostgresTemplate string

	Progress io.Writer
	// OnCrash hears of a process that ended without being asked to.
	OnCrash func(error)
}

// ConfigFromEnv reads the LASTCALL_* variables and KAFKA_BROKERS. It reports on progress.
func ConfigFromEnv(progress io.Writer) (Config, error) {
	released, err := install.Released()
	if err != nil {
		return Config{}, err
	}
	cfg := Config{
		KafkaBrokers: strings.Fields(strings.ReplaceAll(os.Getenv("KAFKA_BROKERS"), ",", " ")),
		Binaries:     released,
		Progress:     progress,
		OnCrash:      func(crash error) { fmt.Fprintln(progress, crash) },
	}
	if cfg.Home, err = homeFromEnv(released); err != nil {
		return cfg, err
	}
	base, err := numberFromEnv("LASTCALL_PORT_BASE", 8000, math.MaxUint16-ports.Span+1)
	if err != nil {
		return cfg, err
	}
	cfg.PortBase = ports.Base(base)
	if cfg.Replicas, err = numberFromEnv("LASTCALL_REPLICAS", 1, ports.MaxReplicas); err != nil {
		return cfg, err
	}
	return cfg, cfg.Broker.UnmarshalText([]byte(cmp.Or(os.Getenv("LASTCALL_BROKER"), string(LocalBroker))))
}

// homeFromEnv falls back on a folder in the unpacked archive, or else in the checkout.
func homeFromEnv(released install.Binaries) (string, error) {
	if dir := os.Getenv("LASTCALL_HOME"); dir != "" {
		return filepath.Abs(dir)
	}
	if released != "" {
		return filepath.Join(filepath.Dir(string(released)), defaultHome), nil
	}
	root, err := install.RepositoryRoot()
	return filepath.Join(root, defaultHome), err
}

func numberFromEnv(name string, fallback, highest int) (int, error) {
	text := strings.TrimSpace(os.Getenv(name))
	if text == "" {
		return fallback, nil
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 || number > highest {
		return 0, fmt.Errorf("%s must be a number from 1 to %d, not %q", name, highest, text)
	}
	return number, nil
}
