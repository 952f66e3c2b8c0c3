package devstack

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/local/devstack/ports"
	"lastcall/deploy/local/devstack/process"
)

// Stack is a running Lastcall: both services, their servers and the sandbox.
type Stack struct {
	cfg       Config
	home      *home
	databases install.Databases
	overrides atomic.Pointer[Settings]

	// backing is what the services depend on. It starts before them and stops after them.
	backing, services process.Group
	byName            map[string]process.Group
	listeners         []*http.Server
	stopProxies       context.CancelFunc
}

// Start returns when both services answer. If it fails, it leaves nothing running.
func Start(ctx context.Context, cfg Config) (*Stack, error) {
	home, err := openHome(cfg.Home)
	if err != nil {
		return nil, err
	}
	s := &Stack{cfg: cfg, home: home, byName: map[string]process.Group{}, stopProxies: func() {}}
	s.Override(nil)
	for _, step := range []func(context.Context) error{cfg.PortBase.CheckFree, s.writeFCMCredentials, s.prepare, s.startBacking, s.startServices} {
		if err := step(ctx); err != nil {
			s.Stop()
			return nil, err
		}
	}
	return s, nil
}

// Stop lets the services drain, then stops the rest. The data stays.
func (s *Stack) Stop() {
	s.services.Stop()
	s.stopProxies()
	for _, listener := range s.listeners {
		listener.Close()
	}
	s.backing.Stop()
	s.home.close()
}

// Kill ends every process at the same moment, as a crash would. Stop must still be called.
func (s *Stack) Kill() { slices.Concat(s.services, s.backing).Kill() }

// Override replaces the extra settings that each service gets from its next start on.
func (s *Stack) Override(settings Settings) { s.overrides.Store(&settings) }

// Processes returns what goes by a name: one server, one replica such as main-backend-2, or all of a service's.
func (s *Stack) Processes(name string) (process.Group, error) {
	group, ok := s.byName[name]
	if !ok {
		return nil, fmt.Errorf("no process is named %q; there are %v", name, slices.Sorted(maps.Keys(s.byName)))
	}
	return group, nil
}

// Resume starts or thaws every process that is not running.
func (s *Stack) Resume(ctx context.Context) error {
	if err := s.backing.Start(ctx); err != nil {
		return err
	}
	return s.services.Start(ctx)
}

// Client calls the stack as nobody in particular.
func (s *Stack) Client() api.Client { return api.At(s.cfg.PortBase) }

// LogDir has a file for each process.
func (s *Stack) LogDir() string { return s.home.logs() }

// prepare gets every program and describes every process.
func (s *Stack) prepare(ctx context.Context) error {
	cache, err := install.OpenCache(s.cfg.Progress)
	if err != nil {
		return err
	}
	if s.databases, err = cache.Databases(ctx); err != nil {
		return err
	}
	if s.databases.MongoDB, err = thisKernel().mongoDBFor(ctx, s.mongoDB().Dir, s.databases.MongoDB, cache.MongoDB7); err != nil {
		return err
	}
	if s.cfg.Binaries == "" {
		s.cfg.Binaries = install.Binaries(filepath.Join(s.home.dir, "bin"))
		announcement := "Building the services and the sandbox"
		if _, err := os.Stat(s.cfg.Binaries.Path(install.MainBackend)); err != nil {
			announcement += ". The first build is the longest step, and can take a few minutes."
		}
		fmt.Fprintln(s.cfg.Progress, announcement)
		if err := s.cfg.Binaries.Build(ctx, install.Programs...); err != nil {
			return err
		}
	}

	specs := []process.Spec{s.Postgres(MainBackend).Spec(), s.Postgres(PaymentBackend).Spec(), s.Redis().Spec(), s.mongoDB().Spec(), s.sandboxSpec()}
	if len(s.cfg.KafkaBrokers) == 0 {
		kafka, err := s.cfg.Broker.spec(ctx, cache, s.cfg.Binaries, s.home.data(""), s.cfg.PortBase, s.cfg.AdvertisedKafkaPort)
		if err != nil {
			return err
		}
		specs = append(specs, kafka)
	}
	for _, spec := range specs {
		s.backing = append(s.backing, s.register(spec))
	}
	for _, service := range Services {
		var replicas process.Group
		for _, spec := range s.replicaSpecs(service) {
			replicas = append(replicas, s.register(spec))
		}
		s.byName[string(service)] = replicas
		s.services = append(s.services, replicas...)
	}
	return nil
}

func (s *Stack) register(spec process.Spec) *process.Process {
	p := process.New(spec, s.home.logs(), s.cfg.OnCrash)
	s.byName[spec.Name] = process.Group{p}
	return p
}

func (s *Stack) startBacking(ctx context.Context) error {
	fmt.Fprintln(s.cfg.Progress, "Starting PostgreSQL, Redis, MongoDB, the broker and the sandbox")
	if err := s.backing.Start(ctx); err != nil {
		return thisKernel().explain(err, s.mongoDB().Dir)
	}
	setup, ctx := errgroup.WithContext(ctx)
	setup.Go(func() error { return process.Run(s.Command(ctx, MainBackend, "migrate")) })
	setup.Go(func() error { return process.Run(s.Command(ctx, PaymentBackend, "migrate")) })
	setup.Go(func() error { return process.Run(s.Command(ctx, MainBackend, "topics", "create")) })
	return setup.Wait()
}

func (s *Stack) startServices(ctx context.Context) error {
	fmt.Fprintln(s.cfg.Progress, "Starting main-backend and payment-backend")
	handlers := map[ports.Offset]http.Handler{ports.Supervisor: s.processRoutes()}
	if s.cfg.Replicas > 1 {
		var untilStop context.Context
		untilStop, s.stopProxies = context.WithCancel(context.WithoutCancel(ctx))
		for _, service := range Services {
			handlers[service.port()] = s.proxy(untilStop, service)
		}
	}
	for port, handler := range handlers {
		listener, err := s.cfg.PortBase.Listen(ctx, port)
		if err != nil {
			return err
		}
		server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
		s.listeners = append(s.listeners, server)
		go server.Serve(listener) //nolint:errcheck // It returns only when Stop closes it.
	}
	return s.services.Start(ctx)
}
