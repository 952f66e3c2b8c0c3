// Command broker is the local stack's default message broker: franz-go's kfake, which speaks Kafka's protocol,
// with its data on disk.
package main

import (
	"context"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"github.com/twmb/franz-go/pkg/kfake"
)

type options struct {
	Port           int    `required:"" help:"Loopback port to listen on."`
	AdvertisedPort int    `required:"" help:"Loopback port that clients are sent to."`
	Data           string `required:"" help:"Folder for topics and offsets."`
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
		kfake.ListenFn(func(network, address string) (net.Listener, error) {
			listener, err := new(net.ListenConfig).Listen(ctx, network, address)
			return advertising{listener, o.AdvertisedPort}, err
		}),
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

// advertising has the address that kfake tells its clients.
type advertising struct {
	net.Listener
	port int
}

func (a advertising) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: a.port} }
