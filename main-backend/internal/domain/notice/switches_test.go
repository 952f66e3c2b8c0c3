package notice_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
)

func TestEveryKindIsOfferedToOneRole(t *testing.T) {
	assert.ElementsMatch(t, notice.Kinds, slices.Concat(notice.KindsFor(account.Customer), notice.KindsFor(account.Seller)))
}

func TestTheNightStartsAtNineAndEndsAtEightInKorea(t *testing.T) {
	for clock, isDay := range map[string]bool{"07:59:59": false, "08:00:00": true, "20:59:59": true, "21:00:00": false, "00:00:00": false} {
		now, err := time.Parse(time.RFC3339, "2026-03-02T"+clock+"+09:00")
		require.NoError(t, err)
		allow := func(kind notice.Kind, consent notice.Consent) bool {
			return notice.Wishes{Consent: consent}.Allow(notice.Notice{Kind: kind, At: now.Add(-time.Minute)}, now.UTC())
		}
		assert.Equal(t, isDay, allow(notice.BackInStock, notice.Consent{Adverts: true}), clock)
		assert.True(t, allow(notice.MarkdownStarted, notice.Consent{Adverts: true, Night: true}), clock)
		assert.False(t, allow(notice.MarkdownStarted, notice.Consent{}), clock)
		assert.True(t, allow(notice.TurnStarted, notice.Consent{}), clock)
	}
}
