package pgstore_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/privacypg"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/legal"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/keyring"
)

func ring(t *testing.T, names ...string) *keyring.Ring {
	t.Helper()
	keys := make([]keyring.Key, len(names))
	for i, name := range names {
		secret := bytes.Repeat([]byte(name[:1]), 32)
		require.NoError(t, keys[i].UnmarshalText([]byte(name+":"+base64.StdEncoding.EncodeToString(secret))))
	}
	return keyring.New(keyring.Config{Keys: keys})
}

func TestReencryptingFreesTheOldKeyFromAccountsAndQueuedUnlinks(t *testing.T) {
	b := newBakery(t)
	ctx := t.Context()
	unlinks := func(keys ...string) *identitypg.Unlinks { return &identitypg.Unlinks{DB: b.db, Keys: ring(t, keys...)} }
	enrol := func(name string) uuid.UUID {
		identity := account.Identity{Link: account.Link{Provider: account.Naver, Subject: name, UnlinkToken: name + "'s token"}}
		person, err := (&identitypg.Accounts{DB: b.db, Keys: ring(t, "old")}).Enrol(ctx, uuid.New(), account.Customer, identity, fixture.Noon)
		require.NoError(t, err)
		return person.ID
	}
	stayer := enrol("stayer")
	b.eraseAccount(enrol("leaver"))

	_, err := unlinks("new").Reencrypt(ctx)
	require.ErrorContains(t, err, `no key named "old"`)
	for _, want := range []int{2, 0} {
		count, err := unlinks("new", "old").Reencrypt(ctx)
		require.NoError(t, err)
		assert.Equal(t, want, count)
	}

	b.eraseAccount(stayer)
	claimed, err := unlinks("new").Claim(ctx, 10, time.Hour)
	require.NoError(t, err)
	require.Len(t, claimed, 2)
	for _, unlink := range claimed {
		assert.Equal(t, unlink.Value.Subject+"'s token", unlink.Value.UnlinkToken)
	}
}

func TestABlockRecognisesItsPersonAfterErasureAndAChangeOfKeys(t *testing.T) {
	b := newBakery(t)
	ctx, link, until := t.Context(), account.Link{Provider: account.Google, Subject: "blocked"}, fixture.Noon.Add(time.Hour)
	blocks := func(keys ...string) *identitypg.Blocks { return &identitypg.Blocks{DB: b.db, Keys: ring(t, keys...)} }
	enrol := func() uuid.UUID {
		return apptest.Must((&identitypg.Accounts{DB: b.db}).Enrol(ctx, uuid.New(), account.Customer, account.Identity{Link: link}, fixture.Noon))(t).ID
	}
	first := enrol()
	require.NoError(t, blocks("old").Add(ctx, account.Block{ID: uuid.New(), AccountID: first, At: fixture.Noon, Until: until}))
	b.eraseAccount(first)

	require.Error(t, blocks("new").ExamineKeys(ctx))
	for _, want := range []int{1, 0} {
		assert.Equal(t, want, apptest.Must(blocks("new", "old").Reencrypt(ctx))(t))
	}
	second := enrol()
	assert.Zero(t, apptest.Must(blocks("new").Inherit(ctx, second, account.Link{Provider: account.Kakao, Subject: "blocked"}, fixture.Noon))(t))
	assert.WithinDuration(t, until, apptest.Must(blocks("new").Inherit(ctx, second, link, fixture.Noon))(t), 0)

	require.NoError(t, blocks("new").DropMarks(ctx, until))
	assert.Zero(t, apptest.Must(blocks("new").Inherit(ctx, second, link, fixture.Noon))(t), "the mark is gone")
}

func TestASealedRecordKeepsItsFirstCopyThroughAChangeOfKeys(t *testing.T) {
	b := newBakery(t)
	ctx := t.Context()
	records := func(keys ...string) *privacypg.SealedRecords {
		return &privacypg.SealedRecords{DB: b.db, Keys: ring(t, keys...)}
	}
	identity := account.Identity{Link: account.Link{Provider: account.Naver, Subject: "buyer"}}
	buyer := apptest.Must((&identitypg.Accounts{DB: b.db}).Enrol(ctx, uuid.New(), account.Customer, identity, fixture.Noon))(t)
	end := fixture.Noon.Add(time.Hour)
	for _, entry := range []string{`"whole"`, `"scrubbed"`} {
		record := privacyports.SealedRecord{Kind: legal.Orders, SealedAt: fixture.Noon, PurgeAt: end, Entries: []json.RawMessage{[]byte(entry)}}
		require.NoError(t, records("old").Add(ctx, buyer.ID, record))
	}

	require.Error(t, records("new").ExamineKeys(ctx))
	for _, want := range []int{1, 0} {
		assert.Equal(t, want, apptest.Must(records("new", "old").Reencrypt(ctx))(t))
	}

	kept := apptest.Must(records("new").Of(ctx, buyer.ID, fixture.Noon))(t)
	require.Len(t, kept, 1)
	assert.Equal(t, []json.RawMessage{[]byte(`"whole"`)}, kept[0].Entries)
	assert.Empty(t, apptest.Must(records("new").Of(ctx, buyer.ID, end))(t), "a late purge shows nothing")
}
