// Command sandbox serves stand-ins for PortOne, the login providers, S3 and SMTP. It is for development and tests only.
package main

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/caarlos0/env/v11"

	"lastcall/deploy/local/sandbox"
)

type settings struct {
	HTTPAddr string `env:"HTTP_ADDR,notEmpty"`
	S3Addr   string `env:"S3_ADDR,notEmpty"`
	SMTPAddr string `env:"SMTP_ADDR,notEmpty"`
	Sandbox  sandbox.Config
}

func main() {
	log := slog.New(slog.NewJSONHandler(os.Stderr, nil))
	if err := run(log); err != nil {
		log.Error("sandbox stopped", "error", err)
		os.Exit(1)
	}
}

func run(log *slog.Logger) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	cfg, err := env.ParseAs[settings]()
	if err != nil {
		return err
	}
	var tcp net.ListenConfig
	web, webErr := tcp.Listen(ctx, "tcp", cfg.HTTPAddr)
	s3, s3Err := tcp.Listen(ctx, "tcp", cfg.S3Addr)
	smtp, smtpErr := tcp.Listen(ctx, "tcp", cfg.SMTPAddr)
	if err := errors.Join(webErr, s3Err, smtpErr); err != nil {
		return err
	}
	return sandbox.Serve(ctx, cfg.Sandbox, sandbox.Listeners{HTTP: web, S3: s3, SMTP: smtp}, log)
}
