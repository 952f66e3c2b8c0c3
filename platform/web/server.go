// Package web is the HTTP set-up that both services share: Fiber under huma, problem documents,
// the guards for accounts, operators and the other service, and the browsable API document.
package web

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humafiber"
	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/adaptor"
	"github.com/swaggest/swgui/v5emb"

	"lastcall/platform/accesstoken"
	"lastcall/platform/fault"
	"lastcall/platform/setting"
)

const (
	maxJSONBytes   = 1 << 20
	maxHeaderBytes = 16 << 10
)

// Config sets up the server.
type Config struct {
	Addr            string          `env:"HTTP_ADDR,notEmpty"`
	PublicURL       setting.URL     `env:"PUBLIC_URL,notEmpty"`
	CORSOrigins     setting.Origins `env:"CORS_ORIGINS"`
	OperatorTokens  []OperatorToken `env:"OPERATOR_TOKENS,notEmpty"`
	RequestTimeout  time.Duration   `env:"REQUEST_TIMEOUT" envDefault:"15s"`
	ShutdownDelay   time.Duration   `env:"SHUTDOWN_DELAY" envDefault:"5s" least:"0"`
	ShutdownTimeout time.Duration   `env:"SHUTDOWN_TIMEOUT" envDefault:"20s"`
}

// Title names the service in its API document.
type Title string

// Server serves one service's routes.
type Server struct {
	cfg            Config
	app            *fiber.App
	api            huma.API
	accounts       *accesstoken.Verifier
	internalTokens []string
	log            *slog.Logger

	limiter           Limiter
	operatorLog       OperatorLog
	operatorDirectory OperatorDirectory
	explain           func(error) (*fault.Error, bool)
	uploads           *uploads
	// validKeys has the digests of the API keys that were valid at their last use here.
	validKeys sync.Map
	draining  atomic.Bool
	// streams ends at shutdown, which would otherwise wait for every open event stream.
	streams    context.Context
	endStreams context.CancelFunc
}

// NewServer returns a server with /docs and /openapi.json. Routes are added through its groups.
func NewServer(title Title, cfg Config, internalTokens []string, accounts *accesstoken.Verifier, log *slog.Logger) *Server {
	s := &Server{cfg: cfg, accounts: accounts, internalTokens: internalTokens, log: log, uploads: newUploads()}
	s.streams, s.endStreams = context.WithCancel(context.Background())
	s.app = fiber.New(fiber.Config{
		Immutable:                    true, // Otherwise request strings are overwritten by the next request.
		CaseSensitive:                true, // An ingress that hides /api/ops must also have hidden /API/OPS.
		ReadBufferSize:               maxHeaderBytes,
		ReadTimeout:                  time.Minute,
		IdleTimeout:                  2 * time.Minute,
		DisableStartupMessage:        true,
		DisablePreParseMultipartForm: true,
		StreamRequestBody:            true, // See readBodies.
		ErrorHandler:                 s.answerError,
	})
	s.app.Server().Handler = closingIfUnread(s.app.Server().Handler)
	s.app.Use(s.observe, s.closeWhenDraining, recoverPanic, safeHeaders, s.readBodies)
	if len(cfg.CORSOrigins) > 0 {
		s.app.Use(allowOrigins(cfg.CORSOrigins.Strings()))
	}
	s.app.Use("/docs", adaptor.HTTPHandler(v5emb.New(string(title), "/openapi.json", "/docs/")))
	s.api = humafiber.New(s.app, document(title))
	return s
}

// Run serves until ctx ends, and then lets the requests under way finish.
func (s *Server) Run(ctx context.Context) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.cfg.Addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	s.log.InfoContext(ctx, "listening", "address", listener.Addr().String())

	failed := make(chan error, 1)
	go func() { failed <- s.app.Listener(clientListener{listener}) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serve HTTP: %w", err)
	case <-ctx.Done():
		s.endStreams()
		return s.app.ShutdownWithTimeout(s.cfg.ShutdownTimeout)
	}
}

// ServeHTTP answers one request in memory, for tests.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.api.Adapter().ServeHTTP(w, r)
}
