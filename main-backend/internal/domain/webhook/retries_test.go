package webhook_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/fixture"
)

var (
	broken   = webhook.Outcome{HTTPStatus: 500}
	accepted = webhook.Outcome{HTTPStatus: 204}
)

func TestTenTriesTakeThreeDaysAndThenDisableTheEndpoint(t *testing.T) {
	endpoint, delivery, now := webhook.Endpoint{Status: webhook.Enabled}, webhook.Delivery{Status: webhook.Pending}, fixture.Noon
	for _, gap := range []string{"5s", "5m", "30m", "2h", "5h", "10h", "14h", "20h", "24h"} {
		delivery.Record(broken, now)
		endpoint.Observe(feed.OrderPaid, broken, now)
		least, err := time.ParseDuration(gap)
		require.NoError(t, err)
		assert.WithinRange(t, delivery.NextAttemptAt, now.Add(least), now.Add(least+least/10))
		assert.Equal(t, 1, endpoint.Room(now))
		now = delivery.NextAttemptAt
	}
	delivery.Record(broken, now)
	endpoint.Observe(feed.OrderPaid, broken, now)

	assert.Equal(t, webhook.Failed, delivery.Status)
	assert.Equal(t, webhook.KeptFailing, endpoint.Status)
	assert.Zero(t, endpoint.Room(now))
}

func TestAFailureIsNotLastingIfItIsShortOrRareOrInterrupted(t *testing.T) {
	failures := slices.Repeat([]webhook.Outcome{broken}, 9)
	for name, c := range map[string]struct {
		sent     feed.Type
		outcomes []webhook.Outcome
		every    time.Duration
	}{
		"short":       {feed.OrderPaid, slices.Repeat(failures, 100), time.Minute},
		"rare":        {feed.OrderPaid, failures, 100 * time.Hour},
		"interrupted": {feed.OrderPaid, slices.Concat(failures, []webhook.Outcome{accepted}, failures), 100 * time.Hour},
		"tests":       {feed.Test, slices.Repeat(failures, 2), 100 * time.Hour},
	} {
		endpoint := webhook.Endpoint{Status: webhook.Enabled}
		for i, outcome := range c.outcomes {
			endpoint.Observe(c.sent, outcome, fixture.Noon.Add(time.Duration(i)*c.every))
		}
		assert.Equal(t, webhook.Enabled, endpoint.Status, name)
	}
}

func TestAReceiverThatAsksForAPauseGetsNothingUntilItEnds(t *testing.T) {
	for outcome, pause := range map[webhook.Outcome]time.Duration{
		{HTTPStatus: 429}:                               5 * time.Second,
		{HTTPStatus: 503, RetryAfter: time.Hour}:        time.Hour,
		{HTTPStatus: 429, RetryAfter: 1000 * time.Hour}: 24 * time.Hour,
	} {
		endpoint, delivery, end := webhook.Endpoint{Status: webhook.Enabled}, webhook.Delivery{}, fixture.Noon.Add(pause)
		endpoint.Observe(feed.OrderPaid, outcome, fixture.Noon)
		endpoint.Observe(feed.OrderPaid, accepted, fixture.Noon) // It was sent at the same time.
		delivery.Record(outcome, fixture.Noon)

		assert.Zero(t, endpoint.Room(end.Add(-time.Second)))
		assert.Positive(t, endpoint.Room(end))
		assert.WithinRange(t, delivery.NextAttemptAt, end, end.Add(pause/10))
	}
}
