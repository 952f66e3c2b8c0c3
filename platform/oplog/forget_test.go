package oplog_test

import (
	"cmp"
	"io/fs"
	"net/url"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/oplog"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
)

func TestForgettingErasesTheTextOfOlderPresentAndLaterActions(t *testing.T) {
	const (
		payment, order = "7KQ2MXV9RBT4NWC8ZPL3DYH6", "019cd1f0-7a10-7c3e-9d41-5b2f8a6e0c17"
		first          = "migrations/0001_operator_actions.sql"
	)
	wide := "POST /api/ops/refunds/" + url.PathEscape("７ＫＱ2 mxv9-RBT4NWC8ZPL3DYH6") + "/settle"
	cases := []struct{ action, input, keptAction, keptInput string }{
		{action: wide, input: `{"amount":6930000,"note":"Kim"}`, keptInput: `{"amount":6930000,"note":"[erased]"}`},
		{action: "POST /api/ops/orders/019CD1F07A107C3E9D415B2F8A6E0C17/refund", input: `{"reason":"Kim, cut sho`, keptInput: "[erased]"},
		{action: "POST /api/ops/orders/" + order + "/refund", input: `{"lines":["` + order + `","Kim"]}`, keptInput: `{"lines":["` + order + `","[erased]"]}`},
		{action: "refunds settle " + payment + " --note=Kim 100% --force", keptAction: "refunds settle " + payment + " --note [erased] --force"},
		{action: "refunds settle --note to Kim 7kq2 mxv9 rbt4 nwc8 zpl3 dyh6 --amount 5", keptAction: "refunds settle --note [erased] --amount 5 " + payment},
		{action: "POST /api/ops/orders/482%20139%20057/refund", input: `{"reason":"Kim"}`, keptInput: `{"reason":"[erased]"}`},
		{action: "refunds retry " + payment},
		{action: "POST /api/ops/refunds/8KQ2MXV9RBT4NWC8ZPL3DYH6/settle", input: `{"note":"Lee"}`, keptInput: `{"note":"Lee"}`},
	}
	script, err := fs.ReadFile(oplog.Migrations.Files, first)
	require.NoError(t, err)
	db, ctx := postgrestest.New(t, postgres.Migrations{Name: oplog.Migrations.Name, Files: fstest.MapFS{first: {Data: script}}}), t.Context()
	for _, c := range cases {
		_, err := db.Exec(ctx, "INSERT INTO operator_actions (operator, action, input, outcome) VALUES ('night', $1, $2, 'done')", c.action, c.input)
		require.NoError(t, err)
	}
	require.NoError(t, db.Migrate(ctx, oplog.Migrations))
	log := oplog.New(db)
	recordAll := func() {
		for _, c := range cases {
			require.NoError(t, log.Record(ctx, oplog.OperatorAction{Operator: "night", Action: c.action, Input: c.input}, func() error { return nil }))
		}
	}
	check := func(rounds int) {
		logged, err := log.List(ctx, &page.Request{Limit: page.MaxLimit})
		require.NoError(t, err)
		require.Len(t, logged.Items, rounds*len(cases))
		for _, got := range logged.Items {
			c := cases[int(got.ID-1)%len(cases)]
			assert.Equal(t, []string{"night", cmp.Or(c.keptAction, c.action), c.keptInput, "done"}, []string{got.Operator, got.Action, got.Input, got.Outcome})
		}
	}

	recordAll()
	require.NoError(t, log.Forget(ctx, []string{payment, order, "482-139-057"}))
	check(2)
	recordAll()
	check(3)
}
