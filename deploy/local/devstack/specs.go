package devstack

import (
	"context"
	"fmt"
	"os/exec"
	"strings"

	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/local/devstack/ports"
	"lastcall/deploy/local/devstack/process"
	"lastcall/deploy/local/devstack/servers"
)

// Service is one of Lastcall's two.
type Service string

const (
	MainBackend    Service = "main-backend"
	PaymentBackend Service = "payment-backend"
)

var Services = []Service{MainBackend, PaymentBackend}

var layouts = map[Service]struct {
	program                        string
	public, firstReplica, postgres ports.Offset
}{
	MainBackend:    {install.MainBackend, ports.MainBackend, ports.FirstMainReplica, ports.MainPostgres},
	PaymentBackend: {install.PaymentBackend, ports.PaymentBackend, ports.FirstPaymentReplica, ports.PaymentPostgres},
}

func (s Service) port() ports.Offset { return layouts[s].public }

// Command is a subcommand of a service, with the settings that the service has in this stack.
func (s *Stack) Command(ctx context.Context, service Service, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, s.cfg.Binaries.Path(layouts[service].program), args...)
	cmd.Env = s.serviceEnvironment(service, service.port())
	return cmd
}

// Postgres is a service's own database server.
func (s *Stack) Postgres(service Service) servers.Postgres {
	name := strings.TrimSuffix(string(service), "backend") + "postgres"
	return servers.Postgres{
		Name: name, Bin: s.databases.PostgresBin, Dir: s.home.data(name),
		Port: s.cfg.PortBase.Port(layouts[service].postgres), Disposable: s.cfg.Disposable, Template: s.cfg.PostgresTemplate,
	}
}

// KafkaBrokers are the addresses of whichever broker the stack uses.
func (s *Stack) KafkaBrokers() []string {
	if len(s.cfg.KafkaBrokers) > 0 {
		return s.cfg.KafkaBrokers
	}
	return []string{s.cfg.PortBase.Addr(ports.Kafka)}
}

// TickLogDir is that of a replica of main-backend, counted from one.
func (s *Stack) TickLogDir(replica int) string {
	return s.tickLogDir(s.replicaPorts(MainBackend)[replica-1])
}

func (s *Stack) tickLogDir(port ports.Offset) string {
	return s.home.data(fmt.Sprint("tick-log-", port))
}

// Redis is the server that both services use.
func (s *Stack) Redis() servers.Redis {
	return servers.Redis{Program: s.databases.Redis, Dir: s.home.data("redis"), Port: s.cfg.PortBase.Port(ports.Redis)}
}

func (s *Stack) mongoDB() servers.MongoDB {
	return servers.MongoDB{Program: s.databases.MongoDB, Dir: s.home.data("mongodb"), Port: s.cfg.PortBase.Port(ports.MongoDB)}
}

func (s *Stack) sandboxSpec() process.Spec {
	return process.Spec{
		Name:  "sandbox",
		Ready: process.Answering(s.cfg.PortBase.URL(ports.Sandbox) + "/sandbox/info"),
		Command: func(context.Context) (*exec.Cmd, error) {
			cmd := process.Command(s.cfg.Binaries.Path(install.Sandbox))
			cmd.Env = s.sandboxEnvironment()
			return cmd, nil
		},
	}
}

// replicaPorts leaves the public port to the proxy, unless one replica needs none.
func (s *Stack) replicaPorts(service Service) []ports.Offset {
	if s.cfg.Replicas == 1 {
		return []ports.Offset{service.port()}
	}
	offsets := make([]ports.Offset, s.cfg.Replicas)
	for i := range offsets {
		offsets[i] = layouts[service].firstReplica + ports.Offset(i)
	}
	return offsets
}

func (s *Stack) replicaSpecs(service Service) []process.Spec {
	var specs []process.Spec
	for i, port := range s.replicaPorts(service) {
		name := string(service)
		if s.cfg.Replicas > 1 {
			name = fmt.Sprintf("%s-%d", service, i+1)
		}
		specs = append(specs, process.Spec{
			Name:  name,
			Ready: process.Answering(s.cfg.PortBase.URL(port) + "/livez"),
			Command: func(context.Context) (*exec.Cmd, error) {
				cmd := process.Command(s.cfg.Binaries.Path(layouts[service].program), "serve")
				cmd.Env = s.serviceEnvironment(service, port)
				return cmd, nil
			},
		})
	}
	return specs
}
