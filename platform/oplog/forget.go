package oplog

import (
	"context"

	"github.com/uptrace/bun/dialect/pgdialect"
)

const markingBatch = 500

// Forget erases the free text of the actions that name any of the ids, and of those that will.
// Who did what, when, and the outcome stay. It must be called outside a transaction:
// an action that is recorded meanwhile is then either found here, or finds the ids itself.
func (l *Log) Forget(ctx context.Context, ids []string) error {
	marks := make([]string, len(ids))
	for i, id := range ids {
		marks[i] = markOf(id)
	}
	_, err := l.db.Conn(ctx).ExecContext(ctx,
		"INSERT INTO forgotten_subjects SELECT * FROM unnest(?::text[], ?::text[]) ORDER BY 1 ON CONFLICT DO NOTHING",
		pgdialect.Array(marks), pgdialect.Array(ids))
	if err != nil {
		return err
	}
	if err := l.markOlderActions(ctx); err != nil {
		return err
	}
	return l.eraseForgotten(ctx, marks)
}

func (l *Log) markOlderActions(ctx context.Context) error {
	for {
		var actions []OperatorAction
		err := l.db.Conn(ctx).NewRaw("SELECT id, action, input FROM operator_actions WHERE marks IS NULL LIMIT ?", markingBatch).Scan(ctx, &actions)
		if err != nil || len(actions) == 0 {
			return err
		}
		for _, action := range actions {
			_, err := l.db.Conn(ctx).ExecContext(ctx, "UPDATE operator_actions SET marks = ? WHERE id = ? AND marks IS NULL",
				pgdialect.Array(action.marks()), action.ID)
			if err != nil {
				return err
			}
		}
	}
}

// eraseForgotten erases the text of the actions that have one of the marks, if that is of a forgotten subject.
func (l *Log) eraseForgotten(ctx context.Context, marks []string) error {
	var found []struct {
		ID                     int64
		Action, Input, Subject string
	}
	err := l.db.Conn(ctx).NewRaw(`
		SELECT DISTINCT ON (id) id, action, input, subject
		FROM forgotten_subjects JOIN operator_actions ON marks @> ARRAY[mark]
		WHERE mark = ANY (?::text[])`, pgdialect.Array(marks)).Scan(ctx, &found)
	if err != nil {
		return err
	}
	for _, row := range found {
		_, err := l.db.Conn(ctx).ExecContext(ctx, "UPDATE operator_actions SET action = ?, input = ?, marks = '{}' WHERE id = ?",
			withoutNote(row.Action, row.Subject), withoutText(row.Input), row.ID)
		if err != nil {
			return err
		}
	}
	return nil
}
