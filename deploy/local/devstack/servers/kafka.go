package servers

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twmb/franz-go/pkg/kgo"

	"lastcall/deploy/local/devstack/process"
)

// LocalBroker is the Kafka-protocol broker of cmd/broker.
type LocalBroker struct {
	Program        string
	Dir            string
	Port           int
	AdvertisedPort int
}

func (b LocalBroker) Spec() process.Spec {
	return process.Spec{Name: "kafka", Command: b.command, Ready: brokerAnswers(b.Port)}
}

func (b LocalBroker) command(context.Context) (*exec.Cmd, error) {
	return process.Command(b.Program, fmt.Sprint("--port=", b.Port), fmt.Sprint("--advertised-port=", b.AdvertisedPort), "--data="+b.Dir), nil
}

// ApacheKafka is one node that is both broker and KRaft controller.
type ApacheKafka struct {
	ClassPath      string
	Dir            string
	Port           int
	AdvertisedPort int
	ControllerPort int
	// Cluster has the controller ports of all the nodes, this one's too. A node that is alone needs none.
	Cluster []int
}

const (
	clusterID = "bGFzdGNhbGwtbG9jYWwtMQ"
	// The short broker session lets a node that was killed register again within seconds.
	kafkaProperties = `process.roles=broker,controller
node.id=%[4]d
listeners=PLAINTEXT://%[1]s,CONTROLLER://%[2]s
advertised.listeners=PLAINTEXT://%[3]s
controller.listener.names=CONTROLLER
controller.quorum.voters=%[5]s
log.dirs=logs
auto.create.topics.enable=false
offsets.topic.replication.factor=%[6]d
offsets.topic.num.partitions=4
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
group.initial.rebalance.delay.ms=0
group.min.session.timeout.ms=500
broker.heartbeat.interval.ms=500
broker.session.timeout.ms=4000
log.cleaner.dedupe.buffer.size=8388608
`
)

func (k ApacheKafka) Spec() process.Spec {
	return process.Spec{Name: "kafka", Command: k.command, Ready: brokerAnswers(k.Port)}
}

func (k ApacheKafka) command(context.Context) (*exec.Cmd, error) {
	if err := os.MkdirAll(k.Dir, 0o700); err != nil {
		return nil, err
	}
	const config = "server.properties"
	if len(k.Cluster) == 0 {
		k.Cluster = []int{k.ControllerPort}
	}
	voters := make([]string, len(k.Cluster))
	for i, port := range k.Cluster {
		voters[i] = fmt.Sprint(i+1, "@", loopback(port))
	}
	properties := fmt.Appendf(nil, kafkaProperties, loopback(k.Port), loopback(k.ControllerPort), loopback(k.AdvertisedPort),
		1+slices.Index(k.Cluster, k.ControllerPort), strings.Join(voters, ","), len(voters))
	if err := os.WriteFile(filepath.Join(k.Dir, config), properties, 0o600); err != nil {
		return nil, err
	}
	if _, err := os.Stat(filepath.Join(k.Dir, "logs", "meta.properties")); err != nil {
		if err := process.Run(k.java("kafka.tools.StorageTool", "format", "--cluster-id", clusterID, "--config", config)); err != nil {
			return nil, err
		}
	}
	return k.java("kafka.Kafka", config), nil
}

func (k ApacheKafka) java(args ...string) *exec.Cmd {
	cmd := process.Command("java", append([]string{"-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", k.ClassPath}, args...)...)
	cmd.Dir = k.Dir
	return cmd
}

func brokerAnswers(port int) func(context.Context) error {
	return func(ctx context.Context) error {
		client, err := kgo.NewClient(kgo.SeedBrokers(loopback(port)))
		if err != nil {
			return err
		}
		defer client.Close()
		return client.Ping(ctx)
	}
}
