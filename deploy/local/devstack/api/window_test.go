package api_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

func TestAWindowPassesOnWhatItHasNoFieldFor(t *testing.T) {
	var window api.Window
	require.NoError(t, json.Unmarshal([]byte(`{"totalAmount": 900, "bypass": {"welcome": {"acceptmethod": ["below1000"]}}}`), &window))
	window.TotalAmount, window.TaxFreeAmount = 800, 100

	sent, err := json.Marshal(window)

	require.NoError(t, err)
	assert.Contains(t, string(sent), `"bypass":{"welcome":{"acceptmethod":["below1000"]}}`)
	assert.Contains(t, string(sent), `"taxFreeAmount":100,"totalAmount":800`)
}
