// Package sandbox stands in for everything outside Lastcall: PortOne, the login providers, S3, SMTP, the push services and the receivers of webhooks.
// The services reach it through their real adapters, and share no code with it.
package sandbox

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/johannesboyne/gofakes3"
	"github.com/johannesboyne/gofakes3/backend/s3bolt"
	"go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/sandbox/internal/browsersdk"
	"lastcall/deploy/local/sandbox/internal/control"
	"lastcall/deploy/local/sandbox/internal/logins"
	"lastcall/deploy/local/sandbox/internal/mailbox"
	"lastcall/deploy/local/sandbox/internal/portone"
	"lastcall/deploy/local/sandbox/internal/pushes"
	"lastcall/deploy/local/sandbox/internal/receivers"
)

// Config is read from the environment.
type Config struct {
	DataDir string `env:"SANDBOX_DATA_DIR,notEmpty"`
	// WebhookRetryUnit is a minute at PortOne.
	WebhookRetryUnit time.Duration `env:"SANDBOX_WEBHOOK_RETRY_UNIT" envDefault:"1s"`

	Logins  logins.Config
	Pushes  pushes.Config
	Control control.Config
}

// Listeners are where the sandbox is served. S3 needs a port of its own, since its clients take no path prefix.
type Listeners struct {
	HTTP, S3, SMTP net.Listener
}

// Serve runs the sandbox until ctx ends.
func Serve(ctx context.Context, cfg Config, listeners Listeners, log *slog.Logger) error {
	if err := os.MkdirAll(cfg.DataDir, 0o700); err != nil {
		return err
	}
	var opened []io.Closer
	defer func() {
		for _, store := range slices.Backward(opened) {
			store.Close()
		}
	}()
	// Opened first, because its lock keeps a second sandbox out of the folder.
	objects, err := bbolt.Open(filepath.Join(cfg.DataDir, "s3.db"), 0o600, &bbolt.Options{Timeout: time.Second})
	if err != nil {
		return err
	}
	opened = append(opened, objects)
	gateway, err := portone.Open(cfg.DataDir, cfg.WebhookRetryUnit, cfg.Control.BusinessTime, log)
	if err != nil {
		return err
	}
	opened = append(opened, gateway)
	providers, err := logins.Open(cfg.DataDir, cfg.Logins)
	if err != nil {
		return err
	}
	opened = append(opened, providers)
	mail, err := mailbox.Open(cfg.DataDir)
	if err != nil {
		return err
	}
	opened = append(opened, mail)
	tills, err := receivers.Open(cfg.DataDir)
	if err != nil {
		return err
	}
	opened = append(opened, tills)
	devices, err := pushes.Open(cfg.DataDir, cfg.Pushes)
	if err != nil {
		return err
	}
	opened = append(opened, devices)

	mux := http.NewServeMux()
	gateway.Mount(mux)
	browsersdk.Mount(mux)
	providers.Mount(mux)
	tills.Mount(mux)
	devices.Mount(mux)
	control.Routes{Config: cfg.Control, Gateway: gateway, Logins: providers, Mailbox: mail, Receivers: tills, Pushes: devices}.Mount(mux)
	// gofakes3 can make a bucket on first use, but then refuses one of two first requests that come at once.
	buckets := s3bolt.New(objects)
	if err := buckets.CreateBucket(bucket); err != nil && !gofakes3.IsAlreadyExists(err) {
		return err
	}
	s3 := gofakes3.New(buckets)

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return serveUntil(ctx, httpServer(mux), listeners.HTTP) })
	group.Go(func() error { return serveUntil(ctx, httpServer(s3.Server()), listeners.S3) })
	group.Go(func() error { return serveUntil(ctx, mail.Server(), listeners.SMTP) })
	return group.Wait()
}

// bucket is the only one of the sandbox's S3.
const bucket = "lastcall"

type server interface {
	Serve(net.Listener) error
	Close() error
}

func httpServer(handler http.Handler) server {
	return &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
}

func serveUntil(ctx context.Context, s server, listener net.Listener) error {
	context.AfterFunc(ctx, func() { _ = errors.Join(s.Close(), listener.Close()) })
	err := s.Serve(listener)
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil
	}
	return err
}
