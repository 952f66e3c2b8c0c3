package devstack

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/local/devstack/ports"
	"lastcall/deploy/local/devstack/process"
	"lastcall/deploy/local/devstack/servers"
)

// Broker is the program that carries a stack's events.
type Broker string

const (
	LocalBroker Broker = "kfake"
	ApacheKafka Broker = "apache"
)

// UnmarshalText reads LASTCALL_BROKER.
func (b *Broker) UnmarshalText(text []byte) error {
	if *b = Broker(text); *b != LocalBroker && *b != ApacheKafka {
		return fmt.Errorf("LASTCALL_BROKER must be %s or %s, not %q", LocalBroker, ApacheKafka, text)
	}
	return nil
}

// spec gives each kind of broker a folder of its own under dataDir, since neither reads the other's files.
func (b Broker) spec(
	ctx context.Context, cache install.Cache, binaries install.Binaries, dataDir string, base ports.Base, advertisedPort int,
) (process.Spec, error) {
	dir, port := filepath.Join(dataDir, "kafka-"+string(b)), base.Port(ports.Kafka)
	advertisedPort = cmp.Or(advertisedPort, port)
	if b == LocalBroker {
		return servers.LocalBroker{Program: binaries.Path(install.Broker), Dir: dir, Port: port, AdvertisedPort: advertisedPort}.Spec(), nil
	}
	classPath, err := cache.ApacheKafka(ctx)
	return servers.ApacheKafka{
		ClassPath: classPath, Dir: dir, Port: port, AdvertisedPort: advertisedPort, ControllerPort: base.Port(ports.KafkaController),
	}.Spec(), err
}
