package chaos

import (
	"context"
	"fmt"
	"path/filepath"

	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/local/devstack/ports"
	"lastcall/deploy/local/devstack/process"
	"lastcall/deploy/local/devstack/servers"
)

// startBrokers starts three nodes of Apache Kafka. Each leads some partitions of every topic, and one leads the controllers.
func (s *site) startBrokers(ctx context.Context) error {
	if !s.plan.Redundant {
		return nil
	}
	cache, err := install.OpenCache(s.plan.Progress)
	if err != nil {
		return err
	}
	classPath, err := cache.ApacheKafka(ctx)
	if err != nil {
		return err
	}
	var controllers []int
	for _, base := range s.bases[1:] {
		controllers = append(controllers, base.Port(ports.KafkaController))
	}
	dir := filepath.Join(s.plan.Home, "kafka")
	for i, base := range s.bases[1:] {
		name := fmt.Sprint("kafka-", i+1)
		spec := servers.ApacheKafka{
			ClassPath: classPath, Dir: filepath.Join(dir, name), Port: base.Port(ports.Kafka), AdvertisedPort: s.links(toKafka)[i].Addr().Port,
			ControllerPort: controllers[i], Cluster: controllers,
		}.Spec()
		spec.Name = name
		s.brokers = append(s.brokers, process.New(spec, dir, s.noteCrash))
	}
	s.undo = append(s.undo, s.brokers.Kill) // The last one could not stop cleanly without the others.
	return s.brokers.Start(ctx)
}
