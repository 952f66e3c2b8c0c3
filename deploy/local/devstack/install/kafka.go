package install

import (
	"context"
	_ "embed" // For the Maven project.
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"lastcall/deploy/local/devstack/process"
)

const kafkaVersion = "4.1.1"

//go:embed kafka.pom.xml
var kafkaProject []byte

// ApacheKafka returns the class path of Apache Kafka.
func (c Cache) ApacheKafka(ctx context.Context) (string, error) {
	if _, err := exec.LookPath("java"); err != nil {
		return "", errors.New("LASTCALL_BROKER=apache needs Java 17 or later, and java is not on PATH")
	}
	dir, err := c.once("kafka-"+kafkaVersion, func(dir string) error { return c.fetchKafka(ctx, dir) })
	return filepath.Join(dir, "libs", "*"), err
}

func (c Cache) fetchKafka(ctx context.Context, dir string) error {
	if _, err := exec.LookPath("mvn"); err != nil {
		return errors.New("LASTCALL_BROKER=apache needs Maven to fetch Kafka, and mvn is not on PATH")
	}
	fmt.Fprintf(c.progress, "Installing Apache Kafka %s into %s (first run only)\n", kafkaVersion, c.dir)
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "pom.xml"), kafkaProject, 0o644); err != nil {
		return err
	}
	maven := exec.CommandContext(ctx, "mvn", "--batch-mode", "--quiet", "-Dkafka.version="+kafkaVersion,
		"org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies", "-DoutputDirectory=libs")
	maven.Dir = dir
	return process.Run(maven)
}
