package kafka

import (
	"crypto/rand"
	"crypto/tls"
	"encoding/pem"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/IBM/sarama"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xdg-go/scram"

	"lastcall/platform/testenv"
)

func TestCreatingTopicsTwiceChangesNothingAndDeadLettersAreKeptThirtyDays(t *testing.T) {
	cluster, err := NewCluster(Config{
		Brokers: strings.Split(testenv.Get(t, "TEST_KAFKA_BROKERS"), ","), SessionTimeout: 10 * time.Second, Partitions: 2, ReplicationFactor: -1,
	})
	require.NoError(t, err)
	name := "test." + strings.ToLower(rand.Text())

	for _, created := range []bool{true, false} {
		topics, err := cluster.CreateTopics(name)
		require.NoError(t, err)
		assert.Equal(t, []Topic{{Name: name, Created: created}, {Name: name + ".dlq", Created: created}}, topics)
	}

	admin, err := sarama.NewClusterAdmin(cluster.cfg.Brokers, cluster.clientConfig())
	require.NoError(t, err)
	defer admin.Close()
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		described, err := admin.DescribeConfigs([]*sarama.ConfigResource{
			{Type: sarama.TopicResource, Name: name + ".dlq", ConfigNames: []string{"retention.ms"}},
		}, sarama.DescribeConfigsOptions{})
		require.NoError(t, err)
		require.Len(t, described[0].Configs, 1)
		assert.Equal(t, "2592000000", described[0].Configs[0].Value)
	}, time.Minute, 100*time.Millisecond)
}

func TestSettingsThatCannotWorkAreRefusedByName(t *testing.T) {
	for want, cfg := range map[string]Config{
		"KAFKA_SASL_MECHANISM": {SASLMechanism: "GSSAPI"},
		"KAFKA_TLS=true":       {TLSCAFile: "ca.pem"},
		"KAFKA_TLS_CA_FILE":    {TLS: true, TLSCAFile: filepath.Join(t.TempDir(), "missing.pem")},
		"KAFKA_TLS_KEY_FILE":   {TLS: true, TLSCertFile: "client.pem"},
		"SASL.User":            {SASLMechanism: "PLAIN"},
	} {
		cfg.SessionTimeout = 10 * time.Second
		_, err := NewCluster(cfg)
		assert.ErrorContains(t, err, want)
	}
}

func TestTheClientSignsInOverTLS(t *testing.T) {
	issuer := httptest.NewTLSServer(nil) // Only for its certificate.
	issuer.Close()
	authority := filepath.Join(t.TempDir(), "ca.pem")
	require.NoError(t, os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: issuer.Certificate().Raw}), 0o600))
	listener, err := tls.Listen("tcp", "127.0.0.1:0", &tls.Config{Certificates: issuer.TLS.Certificates, MinVersion: tls.VersionTLS12})
	require.NoError(t, err)
	broker := sarama.NewMockBrokerListener(t, 1, listener)
	defer broker.Close()
	const metadata, saslHandshake, saslAuthenticate = 3, 17, 36
	broker.SetHandlerByMap(map[string]sarama.MockResponse{
		"ApiVersionsRequest": sarama.NewMockApiVersionsResponse(t).SetApiKeys([]sarama.ApiVersionsResponseKey{
			{ApiKey: metadata, MaxVersion: 10}, {ApiKey: saslHandshake, MaxVersion: 1}, {ApiKey: saslAuthenticate, MaxVersion: 1},
		}),
		"SaslHandshakeRequest":    sarama.NewMockSaslHandshakeResponse(t).SetEnabledMechanisms([]string{sarama.SASLTypePlaintext}),
		"SaslAuthenticateRequest": sarama.NewMockSaslAuthenticateResponse(t),
		"MetadataRequest":         sarama.NewMockMetadataResponse(t).SetBroker(broker.Addr(), broker.BrokerID()).SetController(broker.BrokerID()),
	})

	cluster, err := NewCluster(Config{
		Brokers: []string{broker.Addr()}, SessionTimeout: 10 * time.Second,
		TLS: true, TLSCAFile: authority, SASLMechanism: "PLAIN", SASLUsername: "lastcall", SASLPassword: "password",
	})
	require.NoError(t, err)
	_, err = cluster.NewGauge(nil).Read(t.Context())

	require.NoError(t, err)
	assert.True(t, slices.ContainsFunc(broker.History(), func(exchange sarama.RequestResponse) bool {
		request, ok := exchange.Request.(*sarama.SaslAuthenticateRequest)
		return ok && string(request.SaslAuthBytes) == "\x00lastcall\x00password"
	}))
}

func TestSCRAMProvesThePasswordToAServer(t *testing.T) {
	for mechanism, hash := range scramHashes {
		known, err := hash.NewClient("lastcall", "password", "")
		require.NoError(t, err)
		stored, err := known.GetStoredCredentialsWithError(scram.KeyFactors{Salt: "salt", Iters: 4096})
		require.NoError(t, err)
		server, err := hash.NewServer(func(string) (scram.StoredCredentials, error) { return stored, nil })
		require.NoError(t, err)
		conversation := server.NewConversation()

		client := (&Cluster{cfg: Config{SASLMechanism: mechanism}}).clientConfig().Net.SASL.SCRAMClientGeneratorFunc()
		require.NoError(t, client.Begin("lastcall", "password", ""))
		for challenge := ""; !conversation.Done(); {
			response, err := client.Step(challenge)
			require.NoError(t, err)
			challenge, err = conversation.Step(response)
			require.NoError(t, err)
		}
		assert.True(t, conversation.Valid(), mechanism)
	}
}
