package devstack

import (
	"fmt"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/ports"
)

func freeConfig(t *testing.T) Config {
	base, release, err := ports.Reserve(t.Context())
	require.NoError(t, err)
	t.Cleanup(release)
	return Config{Home: t.TempDir(), PortBase: base, Replicas: 1, Broker: LocalBroker, Progress: io.Discard}
}

func TestABusyPortIsNamed(t *testing.T) {
	cfg := freeConfig(t)
	squatter, err := cfg.PortBase.Listen(t.Context(), ports.Redis)
	require.NoError(t, err)
	defer squatter.Close()

	_, err = Start(t.Context(), cfg)

	assert.ErrorContains(t, err, fmt.Sprintf("port %d is not free", cfg.PortBase.Port(ports.Redis)))
	assert.False(t, inUse(cfg.Home))
}

func TestAHomeTakesOneStackAndKeepsItsSecrets(t *testing.T) {
	cfg := freeConfig(t)
	first, err := openHome(cfg.Home)
	require.NoError(t, err)

	_, err = Start(t.Context(), cfg)
	assert.ErrorContains(t, err, "already running in "+cfg.Home)

	first.close()
	second, err := openHome(cfg.Home)
	require.NoError(t, err)
	defer second.close()
	assert.Equal(t, first.secrets, second.secrets)
}

func TestAnotherUsersHomeIsRefusedWithItsCure(t *testing.T) {
	h, err := openHome(t.TempDir())
	require.NoError(t, err)
	defer h.close()
	const stranger = 54321

	assert.NoError(t, h.checkOwner(os.Geteuid()))
	assert.ErrorContains(t, h.checkOwner(stranger), "belongs to "+userName(os.Geteuid()))
	assert.ErrorContains(t, h.checkOwner(stranger), fmt.Sprintf("sudo chown -R %d %q", stranger, h.dir))
}

func TestWithoutCondaOrServersOneMessageSaysWhatToInstall(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("LASTCALL_CACHE", t.TempDir())

	_, err := Start(t.Context(), freeConfig(t))

	assert.ErrorContains(t, err, "Install micromamba, which then fetches all three, or put initdb, redis-server, mongod on PATH")
}

func TestABadVariableIsNamed(t *testing.T) {
	for _, bad := range [][2]string{
		{"LASTCALL_PORT_BASE", "eight"}, {"LASTCALL_PORT_BASE", "65530"}, {"LASTCALL_REPLICAS", "0"}, {"LASTCALL_REPLICAS", "5"}, {"LASTCALL_BROKER", "rabbit"},
	} {
		t.Run(bad[0]+"="+bad[1], func(t *testing.T) {
			t.Setenv(bad[0], bad[1])
			_, err := ConfigFromEnv(io.Discard)
			assert.ErrorContains(t, err, bad[0]+" must be")
		})
	}
}

func TestTheCallersSettingsPassButNeverRedirectAService(t *testing.T) {
	t.Setenv("JOB_INTERVAL", "5s")
	t.Setenv("CORS_ORIGINS", "http://127.0.0.1:3000")
	t.Setenv("DATABASE_URL", "postgres://127.0.0.1/another_project")
	s := &Stack{cfg: Config{PortBase: 8000, Replicas: 1}, home: &home{dir: t.TempDir()}}
	s.Override(nil)

	settings := s.Command(t.Context(), MainBackend, "migrate").Environ()

	assert.Subset(t, settings, []string{"JOB_INTERVAL=5s", "CORS_ORIGINS=http://127.0.0.1:3000", "DATABASE_URL=" + s.Postgres(MainBackend).URL()})
}
