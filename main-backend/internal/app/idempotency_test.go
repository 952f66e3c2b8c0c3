package app_test

import (
	"context"
	"crypto/sha256"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/mocks"
)

type number int

func (number) Subject() ports.Subject { return ports.Subject{StoreID: uuid.UUID{2}} }

func TestAKeyRunsItsWorkOnceAndOnlyForTheSameRequest(t *testing.T) {
	p := apptest.New(t)
	keys := apptest.Mock(p, mocks.NewMockIdempotencyKeys)
	p.Set(app.KeyLifetime(time.Hour))
	idempotency, key := apptest.Build[app.Idempotency](p), ports.IdempotencyKey{Caller: "operator:on-call", Key: "k"}
	var stored ports.Success
	keys.EXPECT().Reserve(apptest.InTx, key, fixture.Noon, fixture.Noon.Add(time.Hour)).AnyTimes().
		DoAndReturn(func(context.Context, ports.IdempotencyKey, time.Time, time.Time) (bool, error) {
			return stored.Answer == nil, nil
		})
	keys.EXPECT().Record(apptest.InTx, key, ports.Subject{StoreID: uuid.UUID{2}}, apptest.Any).
		Do(func(_ context.Context, _ ports.IdempotencyKey, _ ports.Subject, success ports.Success) {
			stored = success
		})
	keys.EXPECT().Find(apptest.Any, key, fixture.Noon).AnyTimes().
		DoAndReturn(func(context.Context, ports.IdempotencyKey, time.Time) (ports.Success, bool, error) {
			return stored, stored.Answer != nil, nil
		})
	send := func(body string, result number, refusal error) (number, error) {
		var reply apptest.Reply[number]
		request := app.Request[number]{Key: "k", Body: body, Reply: &reply}.For(apptest.Operator, "refundOrder", uuid.UUID{1})
		err := app.Once(t.Context(), idempotency, request, func(context.Context) (number, error) { return result, refusal })
		return reply.Result, err
	}

	assert.ErrorIs(t, apptest.ErrorOf(send("a", 0, apptest.ErrDown)), apptest.ErrDown)
	assert.Equal(t, number(1), apptest.Must(send("a", 1, nil))(t), "a refusal is not remembered")
	assert.Equal(t, number(1), apptest.Must(send("a", 2, nil))(t))
	assert.ErrorIs(t, apptest.ErrorOf(send("b", 3, nil)), app.ErrKeyReused)
	released := sha256.Sum256([]byte(`["refundOrder","01000000-0000-0000-0000-000000000000","a"]`))
	assert.Equal(t, released[:], stored.RequestDigest, "keys from before an upgrade must still match")
}
