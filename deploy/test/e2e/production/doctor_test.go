package production

import (
	"encoding/json"
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/ports"
	h "lastcall/deploy/test/e2e/harness"
)

// examine returns the advice of the failed checks, by check, and all the warnings.
func examine(t *testing.T, w *h.IsolatedWorld, service devstack.Service, settings ...string) (failures map[string]string, warnings string) {
	cmd := w.Command(service, "doctor")
	cmd.Env = append(cmd.Env, settings...)
	printed, _ := cmd.Output()
	var report struct {
		Findings []struct{ Check, Verdict, Advice string }
	}
	require.NoError(t, json.Unmarshal(printed, &report), string(printed))
	assert.NotContains(t, string(printed), "hunter2")
	failures = map[string]string{}
	for _, finding := range report.Findings {
		if finding.Verdict == "failure" {
			failures[finding.Check] += finding.Advice + "\n"
		} else {
			warnings += finding.Advice + "\n"
		}
	}
	assert.Equal(t, len(failures) == 0, cmd.ProcessState.Success())
	return failures, warnings
}

func TestTheDoctorPassesAWorkingStackAndNamesEachWrongSetting(t *testing.T) {
	w := h.InTurn(t, 1)
	w.OpenShop()
	for service, standIn := range map[devstack.Service]string{devstack.MainBackend: "OAUTH_NAVER_BASE_URL", devstack.PaymentBackend: "PORTONE_API_URL"} {
		failures, warnings := examine(t, w, service)
		assert.Empty(t, failures)
		assert.Equal(t, service == devstack.MainBackend, strings.Contains(warnings, "WEBHOOK_STAND_IN_ADDR"))
		for _, setting := range []string{"APP_ENV", "TRUSTED_PROXIES", "SHUTDOWN_DELAY", "fsync", standIn} {
			assert.Contains(t, warnings, setting)
		}
	}

	failures, _ := examine(t, w, devstack.MainBackend, "INTERNAL_TOKENS=hunter2", "OAUTH_GOOGLE_CLIENT_SECRET=hunter2", "OAUTH_KAKAO_CLIENT_SECRET=hunter2",
		"OAUTH_NAVER_CLIENT_SECRET=hunter2", "OAUTH_KAKAO_ADMIN_KEY=hunter2", "PAYMENT_PUBLIC_URL=https://pay.example.org", "INSIGHTS_WAL_DIR=/dev/null/ticks",
		"SMTP_URL=smtp://lastcall:hunter2@"+w.Ports().Addr(ports.SMTP), "ENCRYPTION_KEYS=other:"+strings.Repeat("A", 43)+"=")
	for check, setting := range map[string]string{
		"payment-backend": "INTERNAL_TOKENS", "pages": "COOKIE_DOMAIN", "collector": "INSIGHTS_WAL_DIR", "smtp": "SMTP_URL", "encryption keys": "ENCRYPTION_KEYS",
		"login providers": "OAUTH_KAKAO_ADMIN_KEY",
	} {
		assert.Contains(t, failures[check], setting)
	}
	assert.Equal(t, 3, strings.Count(failures["login providers"], "_CLIENT_SECRET"))
	failures, _ = examine(t, w, devstack.PaymentBackend, "REFUND_WORKERS=many")
	assert.Contains(t, failures["settings"], "REFUND_WORKERS")
}

func TestARedisThatEvictsIsNamedAndOneThatHidesItsPolicyIsNot(t *testing.T) {
	w, ctx := h.InTurn(t, 1), t.Context()
	admin := redis.NewClient(h.Must(redis.ParseURL(w.Info.RedisURL))(t))
	defer admin.Close()

	require.NoError(t, admin.ConfigSet(ctx, "maxmemory-policy", "allkeys-lru").Err())
	h.Eventually(t, func(c *assert.CollectT) {
		health := h.Must(w.Health(ctx, w.MainURL))(c)
		assert.Equal(c, "degraded", health.Status)
		assert.Contains(c, fmt.Sprint(health.Dependencies), "maxmemory-policy")
	})
	assert.NotEmpty(t, w.Logged("maxmemory-policy"))

	require.NoError(t, admin.Do(ctx, "ACL", "SETUSER", "default", "-info").Err())
	h.Eventually(t, func(c *assert.CollectT) { assert.Equal(c, "ok", h.Must(w.Health(ctx, w.MainURL))(c).Status) })
	require.NoError(t, admin.Do(ctx, "ACL", "SETUSER", "default", "+info").Err())
	require.NoError(t, admin.ConfigSet(ctx, "maxmemory-policy", "noeviction").Err())
}

func TestTopicsGetThreeCopiesOnThreeBrokersAndOneSilentBrokerIsNoOutage(t *testing.T) {
	w := h.InTurn(t, 1)
	const existing = "payment.captured"
	cluster := h.Must(kfake.NewCluster(kfake.NumBrokers(3)))(t)
	defer cluster.Close()
	admin := kadm.NewClient(h.Must(kgo.NewClient(kgo.SeedBrokers(cluster.ListenAddrs()...)))(t))
	defer admin.Close()
	h.Must(admin.CreateTopic(t.Context(), 1, 1, nil, existing))(t)

	cmd := w.Command(devstack.MainBackend, "topics", "create")
	cmd.Env = append(cmd.Env, "KAFKA_BROKERS="+strings.Join(cluster.ListenAddrs(), ","))
	var printed []struct{ Name, Warning string }
	require.NoError(t, json.Unmarshal(h.Must(cmd.Output())(t), &printed))

	require.Len(t, printed, 10)
	topics := h.Must(admin.ListTopics(t.Context()))(t)
	for _, topic := range printed {
		if topic.Name == existing {
			assert.Contains(t, topic.Warning, "1 of the 3 copies")
			continue
		}
		assert.Len(t, topics[topic.Name].Partitions[0].Replicas, 3)
		configs := h.Must(admin.DescribeTopicConfigs(t.Context(), topic.Name))(t)[0].Configs
		assert.True(t, slices.ContainsFunc(configs, func(c kadm.Config) bool { return c.Key == "min.insync.replicas" && c.MaybeValue() == "2" }), topic.Name)
	}

	silent := h.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	defer silent.Close()
	w.Reconfigure(devstack.Settings{"KAFKA_BROKERS": silent.Addr().String() + "," + w.Info.KafkaBrokers[0]})
	for range 6 {
		for _, dependency := range h.Must(w.Health(t.Context(), w.PaymentURL))(t).Dependencies {
			assert.True(t, dependency.Name != "kafka" || dependency.Status == "ok")
		}
	}
}
