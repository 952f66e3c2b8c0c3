package harness

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/process"
	"lastcall/deploy/local/devstack/servers"
)

// Postgres has the folders of a service's database server: Bin for pg_dump, and Dir, which a start makes anew
// if it has been removed.
func (w *IsolatedWorld) Postgres(service devstack.Service) servers.Postgres {
	return w.stack.Postgres(service)
}

// SQL connects to a service's database as the superuser. The pool outlasts a restart of the server.
func (w *World) SQL(service devstack.Service) *pgxpool.Pool {
	w.t.Helper()
	url := w.Info.MainDatabaseURL
	if service == devstack.PaymentBackend {
		url = w.Info.PaymentDatabaseURL
	}
	db := Must(pgxpool.New(w.ctx, url))(w.t)
	w.t.Cleanup(db.Close)
	return db
}

// AwaitSQL waits until a query of a service's database gives true.
func (w *World) AwaitSQL(service devstack.Service, query string, args ...any) {
	w.t.Helper()
	awaitValue(w, service, true, query, args)
}

// AwaitCount waits until there are that many rows. from is what follows FROM.
func (w *World) AwaitCount(service devstack.Service, want int, from string, args ...any) {
	w.t.Helper()
	awaitValue(w, service, want, "SELECT count(*) FROM "+from, args)
}

func awaitValue[T any](w *World, service devstack.Service, want T, query string, args []any) {
	w.t.Helper()
	db := w.SQL(service)
	defer db.Close()
	Eventually(w.t, func(t *assert.CollectT) {
		var got T
		require.NoError(t, db.QueryRow(w.ctx, query, args...).Scan(&got))
		assert.Equal(t, want, got, query)
	})
}

// Trap is PL/pgSQL that a service's database runs when a transaction that wrote a matching row commits.
type Trap struct {
	// On is a trigger's event and table, such as "INSERT ON outbox".
	On   string
	When string
	Do   string
}

// SetTrap lasts until it is removed, or the test ends. The trap may count with nextval('sprung'), which no rollback undoes.
func (w *IsolatedWorld) SetTrap(service devstack.Service, trap Trap) (remove func()) {
	w.t.Helper()
	db, name := w.SQL(service), "trap_"+strings.ToLower(rand.Text())
	Must(db.Exec(w.ctx, fmt.Sprintf(`
		CREATE SCHEMA %[1]s;
		CREATE SEQUENCE %[1]s.sprung;
		CREATE FUNCTION %[1]s.spring() RETURNS trigger LANGUAGE plpgsql SET search_path = %[1]s, public AS $$ BEGIN %[4]s; RETURN NULL; END $$;
		CREATE CONSTRAINT TRIGGER %[1]s AFTER %[2]s INITIALLY DEFERRED FOR EACH ROW WHEN (%[3]s) EXECUTE FUNCTION %[1]s.spring()`,
		name, trap.On, trap.When, trap.Do)))(w.t)
	remove = func() { Must(db.Exec(w.ctx, "DROP SCHEMA IF EXISTS "+name+" CASCADE"))(w.t) }
	w.t.Cleanup(remove)
	return remove
}

// BackUp copies the data of stopped servers: main-postgres, payment-postgres or mongodb. The function that it returns
// puts the copies of some of them back, and leaves both services stopped.
func (w *IsolatedWorld) BackUp(names ...string) (restore func(names ...string)) {
	w.t.Helper()
	copies := Must(os.MkdirTemp(filepath.Join(w.stack.cfg.Home, "data"), "backup-"))(w.t)
	whileStopped := func(names []string, do func(dir, backup string) error) {
		w.Stop(services()...)
		for _, name := range names {
			w.Stop(name)
			require.NoError(w.t, do(filepath.Join(w.stack.cfg.Home, "data", name), filepath.Join(copies, name)))
			w.Start(name)
		}
	}
	whileStopped(names, func(dir, backup string) error {
		return process.Run(exec.CommandContext(w.ctx, "cp", "-a", dir, backup))
	})
	w.Start(services()...)
	return func(names ...string) {
		whileStopped(names, func(dir, backup string) error { return errors.Join(os.RemoveAll(dir), os.Rename(backup, dir)) })
	}
}
