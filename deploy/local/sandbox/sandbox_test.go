package sandbox_test

import (
	"net/http"
	"net/smtp"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheClockMovesOnlyForwardAndKeepsItsOffset(t *testing.T) {
	r := newRig(t)
	for _, bad := range []any{nil, object{"advance_seconds": -1}, object{"advance_seconds": 1.5}, object{"advance_seconds": 1 << 62}} {
		assert.Equal(t, http.StatusBadRequest, r.send(http.MethodPost, "/sandbox/clock", bad).status, bad)
	}

	r.control(http.MethodPost, "/clock", object{"advance_seconds": 3600})
	r.restart()
	r.control(http.MethodPost, "/clock", object{"advance_seconds": 3600})

	offset, err := os.ReadFile(filepath.Join(r.dir, "clock"))
	require.NoError(t, err)
	assert.Equal(t, "7200", string(offset))
	now, err := time.Parse(time.RFC3339, r.control(http.MethodGet, "/clock", nil)["now"].(string))
	require.NoError(t, err)
	assert.WithinDuration(t, time.Now().Add(2*time.Hour), now, time.Minute)
}

func TestMailIsKeptDecoded(t *testing.T) {
	r := newRig(t)
	message := "Subject: =?UTF-8?B?7ZmY67aI?=\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n67m1\r\n"
	require.NoError(t, smtp.SendMail(r.smtp, nil, "no-reply@example.com", []string{"customer-1@example.com"}, []byte(message)))

	r.restart()

	assert.Subset(t, at(r.control(http.MethodGet, "/mail?to=Customer-1@example.com", nil), "items", 0), object{"subject": "환불", "text": "빵"})
	assert.Empty(t, r.control(http.MethodGet, "/mail?to=customer-2@example.com", nil)["items"])
}

func TestObjectsAreKept(t *testing.T) {
	r := newRig(t)
	put, err := r.try(http.MethodPut, r.s3+"/lastcall/stores/1.jpg", "picture")
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, put.status, put.raw)

	r.restart()

	got, err := r.try(http.MethodGet, r.s3+"/lastcall/stores/1.jpg", nil)
	require.NoError(t, err)
	assert.Equal(t, "picture", got.raw)
}
