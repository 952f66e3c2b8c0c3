package pgstore_test

import (
	"io/fs"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/adapters/pgstore"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
)

func firstRelease(t *testing.T) postgres.Migrations {
	files := fstest.MapFS{}
	for _, name := range []string{"migrations/0001_merchant_accounts.sql", "migrations/0002_payments.sql"} {
		files[name] = &fstest.MapFile{Data: must(fs.ReadFile(pgstore.Migrations.Files, name))(t)}
	}
	return postgres.Migrations{Name: pgstore.Migrations.Name, Files: files}
}

func TestAnUpgradeSendsOnlyWhatTheFirstReleaseStillOwed(t *testing.T) {
	console := payment.Cancellation{ID: "console", Status: payment.CancellationSucceeded, Amount: 1000, RequestedAt: f.Now}
	sent := payment.Cancellation{ID: "sent", Status: payment.CancellationSucceeded, Amount: 1230, RequestedAt: f.Now.Add(time.Second), Ours: true}
	cases := map[string]struct {
		status                   payment.RefundStatus
		total, refunded, settled money.KRW
		atPortOne                []payment.Cancellation
		owed                     money.KRW
	}{
		"a console refund":              {"completed", 1000, 1000, 0, []payment.Cancellation{console}, 0},
		"one that counted":              {"completed", 2230, 2230, 0, []payment.Cancellation{sent, console}, 0},
		"one beside a pending refund":   {"pending", 3230, 1000, 0, []payment.Cancellation{console}, 2230},
		"one beside a lost reply":       {"pending", 2230, 1000, 0, []payment.Cancellation{sent, console}, 0},
		"one not yet seen":              {"failed", 1000, 0, 0, []payment.Cancellation{console}, 0},
		"a backup from before them all": {"pending", 2230, 0, 0, []payment.Cancellation{sent, console}, 0},
		"a settlement":                  {"completed", 2230, 0, 2230, nil, 0},
	}
	db, ctx := postgrestest.New(t, firstRelease(t)), t.Context()
	for id, c := range cases {
		must(db.Conn(ctx).ExecContext(ctx, `
			INSERT INTO payments VALUES (?0, gen_random_uuid(), ?1, ?1, 'store-1', 'paid', 1, 6690, 'KRW', '[]', now(), NULL, 6690, 'KRW', false, now(), 'paid',
				?2, ?3, 'console', ?4, ?5, '', '', CASE ?2 WHEN 'failed' THEN 'refused' ELSE '' END, '', 1, 0, 0, false, 0, true)`,
			id, f.StoreID, c.status, c.total, c.refunded, c.settled))(t)
	}

	require.NoError(t, db.Migrate(ctx, pgstore.Migrations))

	assert.Len(t, must((&pgstore.DuePayments{DB: db}).WithNewsSince(ctx, f.Now, 100))(t), len(cases), "their events may have been discarded")
	for id, c := range cases {
		state := must((&pgstore.Payments{DB: db}).Get(ctx, id))(t)
		assert.Equal(t, c.status, state.RefundStatus(), id)
		p, seen := payment.Restore(state), f.Charged(0)
		for _, cancellation := range c.atPortOne {
			seen.Refunded, seen.Cancellations = seen.Refunded+cancellation.Amount, append(seen.Cancellations, cancellation)
		}
		p.Observe(seen, f.Now)
		p.RequestRefund(payment.Request{Total: c.total}, f.Time)
		assert.Equal(t, c.owed, p.State().Owed(), id)

		if c.owed == 0 {
			later := payment.Cancellation{ID: "later", Status: payment.CancellationSucceeded, Amount: 500, RequestedAt: f.Now.Add(time.Hour)}
			seen.Refunded, seen.Cancellations = seen.Refunded+later.Amount, append(seen.Cancellations, later)
			p.RequestRefund(f.Request(c.total+f.Unit), f.Time)
			p.Observe(seen, f.Now)
			assert.Equal(t, f.Unit, p.State().Owed(), "%s: a new console refund adds to a new refund", id)
		}
	}
}

func TestADebtOfTheFirstReleaseNeedsItsAmountUnlessItCannotHaveChanged(t *testing.T) {
	cases := map[string]struct {
		kind    payment.FailureKind
		total   money.KRW
		turns   int64
		refused bool
	}{
		"failed once":               {payment.CredentialsRejected, f.Total, 1, false},
		"three provider's refusals": {payment.ProviderRefused, f.Total, 3, false},
		"one unit, retried":         {payment.Refused, f.Unit, 4, false},
		"raised after it failed":    {payment.Refused, f.Total, 2, true},
	}
	db, ctx := postgrestest.New(t, firstRelease(t)), t.Context()
	for id, c := range cases {
		must(db.Conn(ctx).ExecContext(ctx, `
			INSERT INTO payments VALUES (?0, gen_random_uuid(), ?1, ?1, 'store-1', 'paid', 1, 6690, 'KRW', '[{"unit_price": 2230}]', now(), NULL, 6690, 'KRW',
				false, now(), 'paid', 'failed', ?2, 'seller_refunded', 0, 0, '', '', ?3, '', 1, 0, 0, false, 0, true, now(), now(), ?4)`,
			id, f.StoreID, c.total, c.kind, c.turns))(t)
	}

	require.NoError(t, db.Migrate(ctx, pgstore.Migrations))

	for id, c := range cases {
		p := payment.Restore(must((&pgstore.Payments{DB: db}).Get(ctx, id))(t))
		assert.Equal(t, c.refused, p.SettleRefund(payment.Settlement{}, nil, f.Time) != nil, id)
	}
}
