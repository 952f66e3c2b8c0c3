package service

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

const readyDeadline = 5 * time.Second

// Ready is a container's health check, since its image has no other program that could ask.
type Ready struct {
	Addr string `env:"HTTP_ADDR" required:"" help:"Where the service listens."`
}

func (c Ready) Run(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, readyDeadline)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+c.Addr+"/readyz", http.NoBody)
	if err != nil {
		return err
	}
	answer, err := new(http.Transport).RoundTrip(request) // Never through a proxy.
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return fmt.Errorf("/readyz answers %s", answer.Status)
	}
	return nil
}
