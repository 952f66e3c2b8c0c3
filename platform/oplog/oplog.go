// Package oplog keeps a record of every write that an operator makes, by route or by subcommand, and of the contact details that they see.
package oplog

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/platform/fault"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

const (
	maxInputCharacters = 2000
	outcomeDeadline    = 5 * time.Second
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrations creates the log's table.
var Migrations = postgres.Migrations{Name: "oplog", Files: migrationFiles}

// OperatorAction is one write. Its time is real time.
type OperatorAction struct {
	ID        int64     `json:"id"`
	StartedAt time.Time `json:"started_at"`
	Operator  string    `json:"operator"`
	Action    string    `json:"action" example:"POST /api/ops/refunds/7KQ2MXV9RBT4NWC8ZPL3DYH6/retry"`
	Input     string    `json:"input"`
	Outcome   string    `json:"outcome" doc:"done, an error code, or unknown if the process ended meanwhile"`
}

// Log is the record.
type Log struct {
	db *postgres.DB
}

// New returns the log of a database.
func New(db *postgres.DB) *Log {
	return &Log{db: db}
}

// Record writes the action down before it runs work, so that no crash can leave a write unrecorded.
func (l *Log) Record(ctx context.Context, action OperatorAction, work func() error) error {
	marks := action.marks()
	err := l.db.Conn(ctx).NewRaw("INSERT INTO operator_actions (operator, action, input, marks) VALUES (?, ?, left(?, ?), ?) RETURNING id",
		action.Operator, action.Action, action.Input, maxInputCharacters, pgdialect.Array(marks)).Scan(ctx, &action.ID)
	if err == nil {
		err = l.eraseForgotten(ctx, marks)
	}
	if err != nil {
		return fmt.Errorf("log an operator's action: %w", err)
	}
	err = work()

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), outcomeDeadline)
	defer cancel()
	// The work is done either way. If this fails, the outcome stays unknown.
	_, _ = l.db.Conn(ctx).ExecContext(ctx, "UPDATE operator_actions SET outcome = ? WHERE id = ?", outcomeOf(err), action.ID)
	return err
}

// NoteContactViews records that an operator is about to be shown how to reach these people.
func (l *Log) NoteContactViews(ctx context.Context, operator string, accountIDs []uuid.UUID) error {
	_, err := l.db.Exec(ctx, `
		INSERT INTO operator_actions (operator, action, input, outcome, marks)
		SELECT DISTINCT $1::text, 'view the contact details of ' || id, '', 'done', '{}'::text[] FROM unnest($2::uuid[]) id`, operator, accountIDs)
	return err
}

// List returns the newest first.
func (l *Log) List(ctx context.Context, request *page.Request) (page.List[OperatorAction], error) {
	before, err := page.After[int64](*request)
	if err != nil {
		return page.List[OperatorAction]{}, err
	}
	var actions []OperatorAction
	err = l.db.Conn(ctx).NewRaw(`SELECT id, started_at, operator, action, input, outcome FROM operator_actions
		WHERE ?0 IS NULL OR id < ?0 ORDER BY id DESC LIMIT ?1`,
		before, request.Limit+1).Scan(ctx, &actions)
	if err != nil {
		return page.List[OperatorAction]{}, err
	}
	for i := range actions {
		actions[i].StartedAt = actions[i].StartedAt.UTC()
	}
	return page.Cut(*request, actions, func(action OperatorAction) int64 { return action.ID })
}

func outcomeOf(err error) string {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return refusal.Code
	}
	if err != nil {
		return "internal"
	}
	return "done"
}
