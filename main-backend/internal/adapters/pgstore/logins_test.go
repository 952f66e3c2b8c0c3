package pgstore_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/fixture"
	"lastcall/platform/page"
)

func TestLoginsFromBeforeTheyHadADateAreListedLastAndExpiredOnesNotAtAll(t *testing.T) {
	b, ctx := newBakery(t), t.Context()
	customer, logins := b.enrol(account.Customer), &identitypg.Logins{DB: b.db}
	dated, _ := account.NewLogin(customer, fixture.Noon.Add(time.Hour))
	dated.CreatedAt = fixture.Noon
	expired, _ := account.NewLogin(customer, fixture.Noon)
	require.NoError(t, errors.Join(logins.Save(ctx, dated), logins.Save(ctx, expired)))
	_, err := b.db.Conn(ctx).ExecContext(ctx, `INSERT INTO logins VALUES ('\x01', ?0, '', ?1), ('\x02', ?0, '', ?1)`, customer, dated.ExpiresAt)
	require.NoError(t, err)

	all, err := page.All(func(request page.Request) (page.List[account.Login], error) {
		request.Limit = 1
		return logins.List(ctx, customer, fixture.Noon, request)
	})

	require.NoError(t, err)
	assert.Equal(t, []account.LoginID{dated.ID(), "02", "01"}, page.Map(all, account.Login.ID).Items)
}
