// Command broker is the local stack's default message broker: franz-go's kfake, which speaks Kafka's protocol,
// with its data on disk.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"github.com/twmb/franz-go/pkg/kfake"
)

type options struct {
	Port int    `required:"" help:"Loopback port to listen on."`
	Data string `required:"" help:"Folder for topics and offsets."`
}

func main() {
	cli := kong.Parse(&options{})
	cli.FatalIfErrorf(cli.Run())
}

func (o *options) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	cluster, err := kfake.NewCluster(
		kfake.Ports(o.Port),
		kfake.DataDir(o.Data),
		kfake.GroupMinSessionTimeout(500*time.Millisecond),
		kfake.WithLogger(kfake.BasicLogger(os.Stderr, kfake.LogLevelWarn)),
	)
	if err != nil {
		return err
	}
	defer cluster.Close()
	<-ctx.Done()
	return nil
}
