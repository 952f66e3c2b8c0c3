package bulk_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/bulk"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/bulkports/bulkmocks"
	"lastcall/main-backend/internal/ports/catalogports/catalogmocks"
	"lastcall/platform/fault"
)

type rig struct {
	*bulk.App
	stores  *catalogmocks.MockStores
	imports *bulkmocks.MockImports
	files   *bulkmocks.MockFiles
}

func newRig(t *testing.T) rig {
	p := apptest.New(t)
	apptest.Mock(p, catalogmocks.NewMockConsents).EXPECT().Due(apptest.Any, apptest.Any).AnyTimes()
	p.Set(bulk.NewTurns())
	r := rig{stores: apptest.Mock(p, catalogmocks.NewMockStores), imports: apptest.Mock(p, bulkmocks.NewMockImports), files: apptest.Mock(p, bulkmocks.NewMockFiles)}
	r.App = apptest.Build[bulk.App](p)
	r.imports.EXPECT().Renew(apptest.OutsideTx, apptest.Any, apptest.Any).AnyTimes()
	return r
}

var queued = importing.State{ID: uuid.UUID{1}, AccountID: apptest.Seller.AccountID, Status: importing.Applying, Attempt: 1}

func TestAnOutageLeavesAnImportToBeTakenAgain(t *testing.T) {
	r := newRig(t)
	r.imports.EXPECT().Take(apptest.Any, apptest.Any).Return(queued, true, nil)
	r.stores.EXPECT().RolesOf(apptest.Any, queued.AccountID).Return(nil, apptest.ErrDown)

	assert.ErrorIs(t, r.Applier.ApplyNext(t.Context()), apptest.ErrDown)
}

func TestAnImportFailsIfItsSenderHasSinceLostTheRole(t *testing.T) {
	r, failed := newRig(t), queued
	failed.Status, failed.Failure = importing.Failed, "wrong_role"
	r.imports.EXPECT().Take(apptest.Any, apptest.Any).Return(queued, true, nil)
	r.stores.EXPECT().RolesOf(apptest.Any, queued.AccountID).Return(access.Grants{uuid.New(): access.Counter}, nil)
	r.imports.EXPECT().Finish(apptest.Any, failed)

	assert.NoError(t, r.Applier.ApplyNext(t.Context()))
}

func TestAnAccountAndItsKeysHaveOnePlaceInTheLineAndOthersWait(t *testing.T) {
	r, storeID := newRig(t), uuid.New()
	key, other := access.Actor{Role: access.APIKey, KeyID: uuid.New()}, access.Actor{Role: access.Seller, AccountID: uuid.New()}
	r.stores.EXPECT().RolesOf(apptest.Any, apptest.Any).AnyTimes().Return(access.Grants{storeID: access.Manager}, nil)
	r.stores.EXPECT().Get(apptest.Any, storeID).AnyTimes().Return(store.State{SellerID: apptest.Seller.AccountID}, nil)
	preview := func(ctx context.Context, actor access.Actor) error {
		return r.Imports.PreviewFile(ctx, actor, nil, account.Korean, app.Request[bulk.Saved]{})
	}
	r.files.EXPECT().Read(apptest.Any, apptest.Any).Times(2).DoAndReturn(func(ctx context.Context, _ []byte) ([]sheet.Grid, error) {
		assert.Equal(t, fault.KindRateLimited, fault.KindOf(preview(ctx, key)))
		impatient, cancel := context.WithTimeout(ctx, 10*time.Millisecond)
		defer cancel()
		assert.Equal(t, fault.KindUnavailable, fault.KindOf(preview(impatient, other)))
		return nil, sheet.ErrUnreadable
	})

	for range 2 { // A refusal gives the place back.
		assert.ErrorIs(t, preview(t.Context(), apptest.Seller), sheet.ErrUnreadable)
	}
}
