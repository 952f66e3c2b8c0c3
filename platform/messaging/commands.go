package messaging

import (
	"context"
	"log/slog"
	"os"

	"github.com/google/uuid"

	"lastcall/platform/messaging/deadletter"
	"lastcall/platform/messaging/kafka"
	"lastcall/platform/oplog"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/service"
	"lastcall/platform/setting"
)

// Commands are the subcommands of messaging. A service embeds them in its command line and binds its Topics.
// They read only the settings that they need.
type Commands struct {
	Topics struct {
		Create createTopics `cmd:"" help:"Create every topic and its dead-letter topic, unless it exists."`
	} `cmd:"" help:"Manage the Kafka topics."`
	DeadLetters struct {
		List    listDeadLetters   `cmd:"" help:"List dead letters, oldest first."`
		Replay  replayDeadLetter  `cmd:"" help:"Send a dead letter to its topic again."`
		Discard discardDeadLetter `cmd:"" help:"Give a dead letter up."`
	} `cmd:"" help:"Work through the events that could not be handled."`
}

type createTopics struct{}

func (createTopics) Run(names Topics) error {
	cluster, err := clusterFromEnv()
	if err != nil {
		return err
	}
	topics, err := cluster.CreateTopics(names...)
	if err != nil {
		return err
	}
	return service.Print(topics)
}

type listDeadLetters struct {
	Status deadletter.Status `enum:"open,replayed,discarded" default:"open" help:"One of ${enum}."`
}

func (c listDeadLetters) Run(ctx context.Context) error {
	return withOffice(func(office *deadletter.Office, _ *oplog.Log) error {
		list, err := page.All(func(request page.Request) (page.List[deadletter.DeadLetter], error) {
			return office.List(ctx, c.Status, request)
		})
		if err != nil {
			return err
		}
		return service.Print(list)
	})
}

type replayDeadLetter struct {
	ID uuid.UUID `arg:"" help:"The dead letter's id."`
	service.Operator
}

func (c replayDeadLetter) Run(ctx context.Context) error {
	return withOffice(func(office *deadletter.Office, log *oplog.Log) error {
		return c.Do(ctx, log, func() (any, error) { return office.Replay(ctx, c.ID, c.Name) })
	})
}

type discardDeadLetter replayDeadLetter

func (c discardDeadLetter) Run(ctx context.Context) error {
	return withOffice(func(office *deadletter.Office, log *oplog.Log) error {
		return c.Do(ctx, log, func() (any, error) { return office.Discard(ctx, c.ID, c.Name) })
	})
}

func withOffice(work func(*deadletter.Office, *oplog.Log) error) error {
	cluster, err := clusterFromEnv()
	if err != nil {
		return err
	}
	database, err := setting.Read[postgres.Config]()
	if err != nil {
		return err
	}
	db, closeDB, err := postgres.Open(database)
	if err != nil {
		return err
	}
	defer closeDB()
	publisher := cluster.NewPublisher()
	defer publisher.Close()
	return work(deadletter.NewOffice(db, publisher, slog.New(slog.NewJSONHandler(os.Stderr, nil))), oplog.New(db))
}

func clusterFromEnv() (*kafka.Cluster, error) {
	cfg, err := setting.Read[kafka.Config]()
	if err != nil {
		return nil, err
	}
	return kafka.NewCluster(cfg)
}
