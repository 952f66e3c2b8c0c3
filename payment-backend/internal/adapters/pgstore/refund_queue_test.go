package pgstore_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// While there are few refunds the list's index looks cheapest. A plan with it would read a whole backlog for each refund of it.
func TestTheQueueCannotBePlannedOnTheIndexOfTheOperatorsList(t *testing.T) {
	db, _ := newDB(t)
	var plan []string

	require.NoError(t, db.InTx(t.Context(), func(ctx context.Context) error {
		must(db.Conn(ctx).ExecContext(ctx, "DROP INDEX payments_with_refund_due; SET LOCAL enable_seqscan = off"))(t)
		return db.Conn(ctx).NewRaw("EXPLAIN SELECT id FROM payments WHERE refund_status = 'pending'").Scan(ctx, &plan)
	}))

	assert.NotEmpty(t, plan)
	assert.NotContains(t, strings.Join(plan, "\n"), "payments_by_refund_status")
}
