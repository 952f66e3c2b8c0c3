// Package kafka connects Watermill to the broker. Nothing here needs the broker to be up when it is built.
package kafka

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/IBM/sarama"
	"github.com/rcrowley/go-metrics"
	"golang.org/x/sync/singleflight"
)

func init() { //nolint:gochecknoinits // Sarama's own metrics, which nothing reads, have only this switch.
	metrics.UseNilMetrics = true
}

// Config says where the cluster is and how to sign in to it.
type Config struct {
	Brokers []string `env:"KAFKA_BROKERS,notEmpty"`
	// SessionTimeout is how long a killed replica keeps its partitions.
	SessionTimeout time.Duration `env:"KAFKA_SESSION_TIMEOUT" envDefault:"10s"`
	Partitions     int32         `env:"KAFKA_PARTITIONS" envDefault:"12"`
	// ReplicationFactor is zero for a copy on each broker, up to three, and -1 for the cluster's default.
	ReplicationFactor int16 `env:"KAFKA_REPLICATION_FACTOR" least:"-1"`

	TLS         bool   `env:"KAFKA_TLS"`
	TLSCAFile   string `env:"KAFKA_TLS_CA_FILE"`
	TLSCertFile string `env:"KAFKA_TLS_CERT_FILE"`
	TLSKeyFile  string `env:"KAFKA_TLS_KEY_FILE"`

	SASLMechanism string `env:"KAFKA_SASL_MECHANISM"`
	SASLUsername  string `env:"KAFKA_SASL_USERNAME"`
	SASLPassword  string `env:"KAFKA_SASL_PASSWORD"`
}

// Cluster makes clients of one Kafka cluster.
type Cluster struct {
	cfg Config
	tls *tls.Config
	// pings are shared by address, since anyone may ask for a health report.
	pings singleflight.Group
}

// NewCluster checks the settings. It does not connect.
func NewCluster(cfg Config) (*Cluster, error) {
	if _, known := scramHashes[cfg.SASLMechanism]; !known && cfg.SASLMechanism != "" && cfg.SASLMechanism != sarama.SASLTypePlaintext {
		return nil, errors.New("KAFKA_SASL_MECHANISM must be PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512")
	}
	secure, err := loadTLS(cfg)
	if err != nil {
		return nil, err
	}
	cluster := &Cluster{cfg: cfg, tls: secure}
	return cluster, cluster.consumerConfig().Validate()
}

func loadTLS(cfg Config) (*tls.Config, error) {
	if !cfg.TLS && cfg.TLSCAFile+cfg.TLSCertFile+cfg.TLSKeyFile != "" {
		return nil, errors.New("the KAFKA_TLS_*_FILE settings need KAFKA_TLS=true")
	}
	secure := &tls.Config{MinVersion: tls.VersionTLS12}
	if cfg.TLSCAFile != "" {
		authorities, err := os.ReadFile(cfg.TLSCAFile)
		if err != nil {
			return nil, fmt.Errorf("KAFKA_TLS_CA_FILE: %w", err)
		}
		secure.RootCAs = x509.NewCertPool()
		if !secure.RootCAs.AppendCertsFromPEM(authorities) {
			return nil, errors.New("KAFKA_TLS_CA_FILE holds no PEM certificate")
		}
	}
	if cfg.TLSCertFile+cfg.TLSKeyFile != "" {
		identity, err := tls.LoadX509KeyPair(cfg.TLSCertFile, cfg.TLSKeyFile)
		if err != nil {
			return nil, fmt.Errorf("KAFKA_TLS_CERT_FILE and KAFKA_TLS_KEY_FILE: %w", err)
		}
		secure.Certificates = []tls.Certificate{identity}
	}
	return secure, nil
}

func (c *Cluster) clientConfig() *sarama.Config {
	config := sarama.NewConfig()
	config.ClientID = "lastcall"
	config.Version = sarama.V2_8_0_0 // Watermill's default, 1.0, is too old for Kafka 4.
	config.Metadata.AllowAutoTopicCreation = false
	config.Net.DialTimeout = 3 * time.Second
	config.Net.ReadTimeout = 10 * time.Second
	config.Net.WriteTimeout = 10 * time.Second
	if c.cfg.TLS {
		config.Net.TLS.Enable, config.Net.TLS.Config = true, c.tls
	}
	if c.cfg.SASLMechanism != "" {
		config.Net.SASL.Enable = true
		config.Net.SASL.Mechanism = sarama.SASLMechanism(c.cfg.SASLMechanism)
		config.Net.SASL.User, config.Net.SASL.Password = c.cfg.SASLUsername, c.cfg.SASLPassword
		config.Net.SASL.SCRAMClientGeneratorFunc = func() sarama.SCRAMClient {
			return &scramClient{hash: scramHashes[c.cfg.SASLMechanism]}
		}
	}
	return config
}
