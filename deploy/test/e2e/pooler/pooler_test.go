//go:build pooler

// Package pooler runs the services through a real PgBouncer, found on PATH.
package pooler

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	h "lastcall/deploy/test/e2e/harness"
)

func TestMain(m *testing.M) { h.Main(m) }

// pool starts a PgBouncer that has its defaults but for the mode, and returns the DATABASE_URL that leads through it.
func pool(t *testing.T, server, mode string) string {
	free := h.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	address := free.Addr().(*net.TCPAddr)
	require.NoError(t, free.Close())
	config := filepath.Join(t.TempDir(), "pgbouncer.ini")
	require.NoError(t, os.WriteFile(config, fmt.Appendf(nil, "[databases]\nlastcall = host=127.0.0.1 port=%s user=postgres\n"+
		"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %d\nunix_socket_dir =\nauth_type = any\npool_mode = %s\ndefault_pool_size = 30\n",
		h.Must(url.Parse(server))(t).Port(), address.Port, mode), 0o600))
	args := []string{"--quiet", config}
	if os.Geteuid() == 0 {
		args = append(args, "--user", "nobody")
	}
	cmd := exec.Command("pgbouncer", args...) //nolint:noctx // It must outlast the closing checks.
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	h.Eventually(t, func(c *assert.CollectT) {
		h.Must(new(net.Dialer).DialContext(t.Context(), "tcp", address.String()))(c).Close()
	})
	return fmt.Sprintf("postgres://postgres@%s/lastcall?sslmode=disable", address)
}

func TestBothServicesWorkInSessionModeAndTheDoctorRefusesTransactionMode(outer *testing.T) {
	outer.Run("stack", func(t *testing.T) {
		w := h.InTurn(t, 1)
		for service, server := range map[devstack.Service]string{devstack.MainBackend: w.Info.MainDatabaseURL, devstack.PaymentBackend: w.Info.PaymentDatabaseURL} {
			w.Roll(service, devstack.Settings{"DATABASE_URL": pool(outer, server, "session")})
			migrated := w.Subcommand(service, "migrate")
			require.Zero(t, migrated.ExitCode, migrated)
		}

		customer := w.Customer()
		order := customer.Buy(w.OpenShop().Sell(h.Bread(1)), 1)
		h.Must(customer.CancelOrder(t.Context(), order.ID))(t)
		customer.AwaitFullRefund(order)

		for mode, refused := range map[string]bool{"session": false, "transaction": true} {
			through := pool(outer, w.Info.MainDatabaseURL, mode)
			stop := keepBusy(t, through)
			for range 5 {
				doctor := w.Command(devstack.MainBackend, "doctor")
				doctor.Env = append(doctor.Env, "DATABASE_URL="+through)
				printed, err := doctor.Output()
				assert.Equal(t, []bool{refused, refused}, []bool{err != nil, strings.Contains(string(printed), "pool_mode")}, string(printed))
			}
			stop()
		}
	})
}

// keepBusy sends other clients' statements through a pooler, as a running service does.
func keepBusy(t *testing.T, url string) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	for range 3 {
		conn := h.Must(pgconn.Connect(ctx, url))(t)
		clients.Go(func() {
			defer conn.Close(context.WithoutCancel(ctx))
			for ctx.Err() == nil {
				_ = conn.Exec(ctx, "SELECT pg_sleep(0.001)").Close()
			}
		})
	}
	return func() {
		cancel()
		clients.Wait()
	}
}
