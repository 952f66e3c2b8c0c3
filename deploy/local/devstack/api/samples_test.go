package api_test

import (
	"testing"
	"time"
	_ "time/tzdata" // For machines without a time zone database.

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

func TestItIsNoonSomewhereAtEveryHour(t *testing.T) {
	for hour := range 24 {
		now := time.Date(2027, time.March, 14, hour, 59, 0, 0, time.UTC)
		zone, err := time.LoadLocation(api.NoonZone(now))
		require.NoError(t, err)
		assert.Equal(t, 12, now.In(zone).Hour())
	}
}
